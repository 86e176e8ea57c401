/** The error that `action` throws, or `undefined` if it throws none. */
export function errorOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  return undefined;
}

export const codeOf = (action) => errorOf(action)?.code;
