/** Starts the line in which a module's host says what the module did wrong, to follow "it". */
export const FAULT = '!';
