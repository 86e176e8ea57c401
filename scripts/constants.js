const DECLARATION = /^var ([A-Z][A-Z_\d]+) = /gm;

/**
 * esbuild turns every top-level `const` into a `var`, which V8 must then read afresh at each use. That
 * costs the Entrap engine a fifth of its speed, so this turns the CONSTANTS back.
 * @type {NonNullable<import('tsup').Options['plugins']>[number]}
 */
export const keepConstants = {
  name: 'keep-constants',
  renderChunk(code) {
    /** @type {(declaration: string, name: string) => string} */
    const restore = (declaration, name) => {
      const writes = code.match(new RegExp(`\\b${name}( [-+*/|&?]*= |\\+\\+|--)`, 'g')) ?? [];
      return writes.length === 1 ? `const ${name} = ` : declaration;
    };
    return { code: code.replace(DECLARATION, restore) };
  },
};
