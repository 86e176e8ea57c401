/** A file's text, as Vite and the command's build give it. */
declare module '*?raw' {
  const text: string;
  export default text;
}
