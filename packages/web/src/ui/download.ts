export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text]));
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Without a byte order mark, Excel takes UTF-8 for the machine's old code page. */
export function downloadCsv(name: string, csv: string): void {
  download(`${name}.csv`, `\ufeff${csv}`);
}
