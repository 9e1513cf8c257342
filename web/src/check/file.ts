// A solution that comes as a file, opened or dropped.

import { find } from "../dom";
import { decodeFile } from "../engine";
import { failureOf } from "../failure";
import { notify, notifyFailure } from "../notice";

export const MAX_CODE_BYTES = 1 << 20;

export function takeFiles(open: (code: string) => void): void {
  async function read(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > MAX_CODE_BYTES) return notify("web.code_too_long");
    const bytes = await file.arrayBuffer().catch(() => notify("web.unreadable"));
    if (!bytes) return;
    const code = await decodeFile(bytes).catch((error: unknown) => notifyFailure(failureOf(error)));
    if (code?.includes("\0")) notify("web.not_text", { file: file.name });
    else if (code !== undefined) open(code.replace(/\r\n?/g, "\n"));
  }

  const picker = find("file", HTMLInputElement);
  find("open", HTMLElement).onclick = () => picker.click();
  picker.onchange = () => (void read(picker.files?.[0]), (picker.value = ""));
  // A file that is dropped anywhere else would replace the page.
  for (const type of ["dragover", "drop"] as const) {
    addEventListener(type, (event) => {
      const isHidden = find("check-screen", HTMLElement).hidden;
      if (isHidden || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") void read(event.dataTransfer.files[0]);
    });
  }
}
