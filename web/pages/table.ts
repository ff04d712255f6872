// A page with examples or tasks.

import { startTables } from "../book/tables";

startTables();
