import * as fc from 'fast-check';

// Every run tries the same cases, unless SEED asks for others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });
