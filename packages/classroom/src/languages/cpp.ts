// C++ that built with the student's compiler should build with the teacher's.

export interface Dialect {
  readonly flags: readonly string[];
  readonly note?: string;
}

/** Which standard headers include which others differs between compilers. These are signs of use. */
const HEADERS: Readonly<Record<string, RegExp>> = {
  algorithm:
    /\b(sort|stable_sort|reverse|find|find_if|count|count_if|fill|transform|shuffle|remove|all_of|any_of|for_each|clamp|(min|max|minmax)(_element)?)\s*\(/,
  array: /\barray\s*</,
  cctype: /\b(is(digit|alpha|alnum|space|upper|lower)|to(upper|lower))\b/,
  chrono: /\bchrono\b/,
  climits: /\b(U?INT|U?LONG|SHRT|CHAR)_M(AX|IN)\b/,
  cmath: /\b(pow|sqrt|floor|ceil|round|fabs)\s*\(/,
  cstdint: /\bu?int\d+_t\b/,
  cstdio: /\b(s?n?printf|s?scanf|getchar|puts)\s*\(/,
  cstdlib: /\b(s?rand|exit|atoi|system|abs|malloc)\s*\(/,
  cstring: /\b(strn?(cmp|cpy|cat|len)|mem(set|cpy))\s*\(/,
  ctime: /\btime\s*\(/,
  functional: /\bfunction\s*</,
  iomanip: /\bset(w|precision|fill)\s*\(/,
  limits: /\bnumeric_limits\b/,
  map: /\b(multi)?map\s*</,
  memory: /\b(unique_ptr|shared_ptr|make_unique|make_shared)\b/,
  numeric: /\b(accumulate|iota)\s*\(/,
  random: /\b(mt19937|random_device|uniform_int_distribution|default_random_engine)\b/,
  set: /\b(multi)?set\s*</,
  sstream: /\b[io]?stringstream\b/,
  stdexcept: /\b(runtime_error|invalid_argument|out_of_range|logic_error)\b/,
  string: /\b(string|stoi|getline)\b/,
  thread: /\bthis_thread\b/,
  tuple: /\btuple\s*</,
  unordered_map: /\bunordered_map\s*</,
  vector: /\bvector\s*</,
};

/** Apple's compiler defaults to C++98, so the standard is always named. */
const USUAL = '-std=gnu++17';

/** C++17 first. Then with the headers that it forgot, and then as C++20 and as C++14. */
export function cppDialects(code: string, included: readonly string[]): Dialect[] {
  const missing = Object.keys(HEADERS).filter(
    (header) => HEADERS[header].test(code) && !included.includes(header),
  );
  const adding = missing.flatMap((header) => ['-include', header]);
  const names = missing.map((header) => `<${header}>`).join(', ');
  const note = `It leaves out a standard header that it needs, so it was built with ${names}.`;
  return [
    { flags: [USUAL] },
    ...(missing.length > 0 ? [{ flags: [USUAL, ...adding], note }] : []),
    { flags: ['-std=gnu++20', ...adding], note: 'It is not C++17, so it was built as C++20.' },
    { flags: ['-std=gnu++14', ...adding], note: 'It is not C++17, so it was built as C++14.' },
  ];
}
