from casino.cli import main

raise SystemExit(main())
