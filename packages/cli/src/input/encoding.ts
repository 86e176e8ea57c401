import { isUtf8 } from 'node:buffer';

/** Recognises UTF-16 by its byte order mark, or else by the zero half of each Latin character. */
export function utf16Of(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, 512);
  const zeros = [0, 0];
  sample.forEach((byte, index) => (zeros[index % 2] += byte === 0 ? 1 : 0));
  if (Math.abs(zeros[1] - zeros[0]) <= sample.length / 4) return undefined;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

/** UTF-8 if the bytes are that, and otherwise Windows-1252. */
export function decodeLine(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  // Unless it is streaming, Node 20 decodes Windows-1252 as Latin-1, and loses Š, ž and ’.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}
