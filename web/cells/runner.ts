// Runs a page's cells, one after another, in a Python of their own.
// A page fetches this when the reader first runs a cell.

import { _ } from "../common/language";
import { bringIntoSight } from "../common/scrolling";
import { Connection } from "../python/connection";
import type { WidgetMessage } from "../python/messages";
import { advice, loadingNotice } from "../python/notices";
import type { Cell } from "./cell";
import type { FromCells, Output, Report, ToCells } from "./messages";
import { addOutput } from "./results";
import { CellTables } from "./tables";

/** A table usually answers at once. If it takes longer than this, its cell offers Stop. */
const SLOW_TABLE_MS = 500;

/** A cell to run or, with `inCell`, a message for a table that the cell has made. */
interface Job {
  cell: Cell;
  inCell?: { table: number; data: WidgetMessage };
}

/** The cell that Python is in. It is the job's own cell, or an earlier one which that needs. */
interface Running {
  cell: Cell;
  source: string;
  /** Its old result stays on show until there is a new one. */
  cleared: boolean;
}

export class Runner {
  private connection?: Connection<ToCells, FromCells>;
  private ready = false;
  /** Only the first job has been sent to Python. */
  private jobs: Job[] = [];
  private sources = new Map<string, string>();
  private running?: Running;
  private watched = false;
  private failed = false;
  private timer?: number;
  private readonly tables: CellTables;

  constructor(
    private readonly cells: Cell[],
    private readonly worker: URL,
    private readonly book: string,
  ) {
    this.tables = new CellTables(book, (cell, table, data) =>
      this.add({ cell, inCell: { table, data } }),
    );
  }

  run(cell: Cell): void {
    if (this.jobs.some((job) => job.cell === cell && !job.inCell)) return;
    cell.setBusy(this.ready ? _("Waiting for another cell to finish.") : loadingNotice());
    this.add({ cell });
  }

  /** End Python and all that waits for it, whichever cell's Stop was pressed. */
  stop(pressed: Cell): void {
    const hadVariables = this.ready;
    const interrupted = this.jobs[0]?.cell ?? pressed;
    this.end();
    if (!hadVariables) return;
    const words = _(
      "Stopped. All the variables are gone, but your code is safe. When you press Run, the earlier cells that are needed will run again.",
    );
    for (const cell of new Set([interrupted, pressed])) cell.notify(words);
  }

  private add(job: Job): void {
    this.jobs.push(job);
    if (!this.connection) this.connect();
    else if (this.ready && this.jobs.length === 1) this.startJob();
  }

  private connect(): void {
    this.connection = new Connection({
      ready: () => {
        this.ready = true;
        for (const { cell } of this.jobs) cell.setBusy(_("Waiting for another cell to finish."));
        this.startJob();
      },
      failed: () => this.fail(),
      receive: (message) => this.receive(message),
    });
    this.connection.open(this.worker);
  }

  private startJob(): void {
    const [job] = this.jobs;
    if (!job) return;
    const { cell, inCell } = job;
    this.watched = this.failed = false;
    if (inCell) {
      this.running = { cell, source: "", cleared: true };
      this.timer = setTimeout(() => cell.setBusy(_("Running.")), SLOW_TABLE_MS);
      this.connection?.post({ inCell });
      return;
    }
    // A solution runs only when the reader asks for it.
    const others = this.cells.filter((one) => one === cell || !one.isSolution);
    const all = others.map(({ id, code }) => ({ id, source: code.text, original: code.original }));
    const cells = all.slice(0, others.indexOf(cell) + 1);
    this.sources = new Map(cells.map(({ id, source }) => [id, source]));
    this.running = undefined;
    cell.setBusy(_("Running."));
    this.connection?.post({ cells, below: all.slice(cells.length), book: this.book });
  }

  private receive(message: FromCells): void {
    const [job] = this.jobs;
    if ("fault" in message) this.fail();
    else if ("table" in message) this.tables.update(message.table, message.state);
    else if (job && "output" in message) this.onOutput(job, message.output);
    else if (job) this.finish(job);
  }

  private onOutput(job: Job, output: Output | Report): void {
    if (output.kind === "start") this.enter(job, output.cell);
    else if (output.kind === "progress") job.cell.showProgress(output.done, output.total);
    else if (output.kind === "stale") this.markStale(output.cells);
    else if (output.kind === "error") this.showError(job, output);
    else this.show(job, output);
  }

  private markStale(ids: string[]): void {
    for (const cell of this.cells) if (ids.includes(cell.id)) cell.markStale();
  }

  private enter(job: Job, id: string): void {
    this.leave(job);
    const cell = this.cells.find((one) => one.id === id) ?? job.cell;
    this.running = { cell, source: this.sources.get(id) ?? "", cleared: false };
    job.cell.setBusy(
      cell === job.cell ? _("Running.") : _("Running an earlier cell that this cell needs."),
    );
  }

  /** A cell that has shown nothing must still lose its old result. */
  private leave(job: Job): void {
    const cell = this.makeRoom(job);
    if (cell && cell !== job.cell && !cell.busy) cell.setIdle();
  }

  /**
   * Return the cell that shows the present output, with its old result gone.
   * An earlier cell that the reader has not changed shows nothing, and keeps its result.
   */
  private makeRoom(job: Job): Cell | undefined {
    const { running } = this;
    if (!running || (running.cell !== job.cell && !running.cell.isChanged)) return undefined;
    if (!running.cleared) {
      this.watched ||= job.cell.isWatched;
      running.cell.clearOutput(running.source);
      running.cleared = true;
    }
    return running.cell;
  }

  private show(job: Job, output: Output): void {
    const cell = this.makeRoom(job);
    if (cell && output.kind === "table") this.tables.show(cell, output);
    else if (cell && output.kind !== "table") addOutput(cell, output, this.cells);
  }

  private showError(job: Job, error: Output): void {
    this.failed = true;
    this.show(job, error);
    if (this.running?.cell === job.cell) return;
    this.enter(job, job.cell.id);
    const text = _("This cell has not run, because an earlier cell that it needs has an error.");
    this.show(job, { kind: "notice", text });
    this.show(job, error);
  }

  private finish(job: Job): void {
    clearTimeout(this.timer);
    this.leave(job);
    this.jobs.shift();
    const { cell, inCell } = job;
    const runsAgain = this.jobs.some((next) => next.cell === cell && !next.inCell);
    if (cell.busy && !runsAgain) cell.setIdle(inCell || this.failed ? "" : _("Finished."));
    const result = cell.output.lastElementChild;
    if (result && this.watched && cell.isWatched) {
      bringIntoSight(result.querySelector(".casino-board") ?? result);
    }
    this.startJob();
  }

  private fail(): void {
    const words = this.ready
      ? _("Python has crashed, so all the variables are gone. Your code is safe.")
      : [_("Python could not be loaded."), advice()].join(" ");
    const cell = this.jobs[0]?.cell;
    this.end();
    cell?.notify(words);
  }

  private end(): void {
    clearTimeout(this.timer);
    this.connection?.close();
    this.connection = undefined;
    this.ready = false;
    this.jobs = [];
    this.tables.disconnect();
    for (const cell of this.cells) if (cell.busy) cell.setIdle();
  }
}
