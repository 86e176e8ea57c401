// Hands sheets to the league's page, and reads its tables.
import { expect } from 'vitest';

export const give = (page, files, mimeType = 'text/csv') =>
  page.locator('.intake input[type=file]').setInputFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType,
      buffer: Buffer.from(content),
    })),
  );

export const rowsOf = (page, kind) =>
  expect.poll(() =>
    page
      .locator(`.${kind} tbody tr`)
      .evaluateAll((rows) =>
        rows.map((row) => [...row.cells].map((cell) => cell.textContent.trim()).join()),
      ),
  );

export const send = (page, type, text) =>
  page.evaluate(
    ([type, text]) => {
      const data = new DataTransfer();
      data.setData('text/plain', text);
      const init = { clipboardData: data, dataTransfer: data, bubbles: true };
      document.body.dispatchEvent(
        type === 'paste' ? new ClipboardEvent(type, init) : new DragEvent(type, init),
      );
    },
    [type, text],
  );

export const panel = (page, title) => page.locator('summary', { hasText: new RegExp(`^${title}`) });

export const pick = (page, name, label) =>
  page.getByRole('combobox', { name, exact: true }).selectOption({ label });
