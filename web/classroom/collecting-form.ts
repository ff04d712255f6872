// What a teacher has put into the collecting page. It is saved in the tab until Python has read it.

import { find } from "../common/dom";
import { base64Of } from "../common/files";
import { ngettext } from "../common/language";
import { collectingForm } from "../storage/saved-work";

type NamedFile = [name: string, base64: string];

/** One byte more than Python accepts, so that it refuses a larger file. */
export const MOST_READ = 10_000_001;
/** A browser gives a tab about five million characters. */
const MOST_SAVED = 4_000_000;

export class CollectingForm {
  readonly store;
  readonly setBox;
  /** The names of the files that the last reload lost, because they were too large to save. */
  readonly lost: string[];
  private readonly pasteBox;
  private files: NamedFile[];
  /** Text that Python has read, and that stays in its box only because a warning points into it. */
  private read = "";
  /** Whether that text gave no answer. It may be half typed, and so is still saved. */
  private readInVain = false;

  constructor(
    private readonly form: HTMLElement,
    book: string,
  ) {
    this.store = collectingForm(book);
    this.setBox = find<HTMLInputElement>("[name=set]", form);
    this.pasteBox = find<HTMLTextAreaElement>("[name=heap]", form);
    const saved = this.store.value;
    this.setBox.value = saved?.set ?? "";
    this.pasteBox.value = saved?.heap ?? "";
    this.files = saved?.files ?? [];
    this.lost = saved?.tooLarge ?? [];
    form.addEventListener("input", () => this.save());
  }

  /** The text of the box, or null if Python has read just that. */
  get unreadText(): string | null {
    return this.pasteBox.value === this.read ? null : this.pasteBox.value;
  }

  get unreadFiles(): NamedFile[] {
    return [...this.files];
  }

  addText(text: string): void {
    this.pasteBox.value = `${this.pasteBox.value}\n${text}`.trimStart();
    this.save();
  }

  async addFiles(added: File[]): Promise<void> {
    const read = async (file: File): Promise<NamedFile> => [
      file.name,
      await base64Of(file, MOST_READ),
    ];
    const more = await Promise.all(added.map(read));
    this.files.push(...more);
    this.save();
  }

  /** Stop saving this text. Whatever has been typed since Python was given it stays unread. */
  textWasRead(text: string, { keepShown, inVain }: { keepShown: boolean; inVain: boolean }): void {
    this.readInVain = inVain;
    this.read = keepShown ? text : "";
    if (!keepShown) this.pasteBox.value = this.without(text);
    this.save();
  }

  filesWereRead(files: NamedFile[]): void {
    this.files = this.files.filter((file) => !files.includes(file));
    this.save();
  }

  /** Empty the form, but for its set and, if asked, whatever is unread. */
  clear({ keepUnread }: { keepUnread: boolean }): void {
    this.pasteBox.value = keepUnread ? this.without(this.read) : "";
    this.read = "";
    if (!keepUnread) this.files = [];
    this.save();
  }

  save(): void {
    const { length } = this.files;
    const count = ngettext("{count} file to read", "{count} files to read", length);
    find("output", this.form).textContent = length ? count : "";
    const heap = this.readInVain ? this.pasteBox.value : this.without(this.read);
    const [files, tooLarge]: [NamedFile[], string[]] = [[], []];
    let room = MOST_SAVED - heap.length;
    for (const [name, data] of this.files) {
      if (data.length > room) tooLarge.push(name);
      else {
        files.push([name, data]);
        room -= data.length;
      }
    }
    this.store.set({ format: 1, set: this.setBox.value, heap, files, tooLarge });
  }

  private without(text: string): string {
    return this.pasteBox.value.replace(text, "");
  }
}
