// An invented class, and its work as each course system would hand it over.
import { zipSync } from 'fflate';

const NAME_PROMPT = "Enter player's name (done for no more players): ";

/** Each program scores a strike with the next `BONUS` balls, which should be 2. */
const PYTHON = `players = []
while (name := input("${NAME_PROMPT}")) != "done":
    rolls, starts = [], []
    def ask(frame, ball):
        rolls.append(int(input(f"Enter score for frame {frame}, roll {ball}: ")))
        return rolls[-1]
    for frame in range(1, 11):
        starts.append(len(rolls))
        pins = ask(frame, 1)
        if pins < 10 or frame == 10: pins += ask(frame, 2)
        if frame == 10 and pins >= 10: ask(frame, 3)
    width = lambda at: 1 + BONUS if rolls[at] == 10 else 3 if rolls[at] + rolls[at + 1] == 10 else 2
    players.append((name, sum(sum(rolls[at:at + width(at)]) for at in starts)))
if not players:
    print("No players were entered.")
else:
    print()
    for player in players: print("%s scored %d." % player)
    print("%s did the worst by scoring %d." % min(players, key=lambda p: p[1]))
    print("%s won the game by scoring %d." % max(players, key=lambda p: p[1]))
`;

/** The same in C++ and in Java, given `ask`, `say` and the arrays. */
const PLAY = `int n = 0, worst = 0, best = 0;
  for (; more(n); n++) {
    int count = 0;
    for (int frame = 1; frame <= 10; frame++) {
      int pins = rolls[count++] = ask(frame, 1);
      if (pins < 10 || frame == 10) pins += rolls[count++] = ask(frame, 2);
      if (frame == 10 && pins >= 10) rolls[count++] = ask(frame, 3);
    }
    for (int frame = 1, at = 0; frame <= 10; frame++, at += rolls[at] == 10 ? 1 : 2) {
      int width = rolls[at] == 10 ? 1 + BONUS : rolls[at] + rolls[at + 1] == 10 ? 3 : 2;
      for (int ball = 0; ball < width; ball++) scores[n] += rolls[at + ball];
    }
    if (scores[n] < scores[worst]) worst = n;
    if (scores[n] > scores[best]) best = n;
  }
  line(n == 0 ? "No players were entered." : "");
  if (n > 0) {
    for (int at = 0; at < n; at++) say(at, " scored ");
    say(worst, " did the worst by scoring ");
    say(best, " won the game by scoring ");
  }`;

const CPP = `#include <iostream>
#include "state.h"
using namespace std;
bool more(int n) { cout << "${NAME_PROMPT}"; return cin >> names[n] && names[n] != "done"; }
int ask(int f, int b) { cout << "Enter score for frame " << f << ", roll " << b << ": "; cin >> f; return f; }
void line(string text) { cout << text << endl; }
void say(int at, string how) { line(names[at] + how + to_string(scores[at]) + "."); }
int main() { ${PLAY} }
`;

const JAVA = `package lab4;
public class Bowling {
  static java.util.Scanner in = new java.util.Scanner(System.in);
  static String[] names = new String[99];
  static int[] scores = new int[99], rolls = new int[24];
  static boolean more(int n) { System.out.print("${NAME_PROMPT}"); return !(names[n] = in.next()).equals("done"); }
  static int ask(int f, int b) { System.out.print("Enter score for frame " + f + ", roll " + b + ": "); return in.nextInt(); }
  static void line(String text) { System.out.println(text); }
  static void say(int at, String how) { line(names[at] + how + scores[at] + "."); }
  public static void main(String[] args) { ${PLAY} }
}
`;

export interface Language {
  /** The program is the first. */
  readonly files: Readonly<Record<string, string>>;
  readonly build?: readonly string[];
  readonly run: readonly string[];
}

export const LANGUAGES: readonly Language[] = [
  { files: { 'bowling.py': PYTHON }, run: ['python3', 'bowling.py'] },
  {
    files: {
      'bowling.cpp': CPP,
      'state.h': '#include <string>\nstd::string names[99];\nint scores[99], rolls[24];\n',
    },
    build: ['g++', '-o', 'bowling', 'bowling.cpp'],
    run: ['./bowling'],
  },
  {
    files: { 'Bowling.java': JAVA },
    build: ['javac', '-d', '.', 'Bowling.java'],
    run: ['java', 'lab4.Bowling'],
  },
];

export interface Student extends Language {
  readonly first: string;
  readonly last: string;
  readonly id: number;
  readonly isRight: boolean;
}

const FIRST_NAMES = ['Ada', 'Zoë', 'Mary Ann', 'Kofi', 'Lin', 'Omar'];
const LAST_NAMES = ['Byron', "O'Neil", 'Núñez', 'Smith-Lee', 'Okafor'];

/** Up to 30 students, of whom every fourth has a fault. */
export function classOf(size: number, languages = LANGUAGES): Student[] {
  return Array.from({ length: size }, (_, at) => {
    const language = languages[at % languages.length];
    const isRight = at % 4 !== 1;
    const files = Object.entries(language.files).map(([name, text]): [string, string] => [
      name,
      text.replace('BONUS', isRight ? '2' : '1'),
    ]);
    const [first, last] = [FIRST_NAMES[at % 6], LAST_NAMES[at % 5]];
    return { ...language, files: Object.fromEntries(files), first, last, id: 311 + at, isRight };
  });
}

export function zipOf(files: Readonly<Record<string, string | Uint8Array>>): Uint8Array {
  const entries = Object.entries(files).map(([name, content]): [string, Uint8Array] => [
    name,
    Buffer.from(content),
  ]);
  return zipSync(Object.fromEntries(entries));
}

/** What a system calls one file of a student's. */
export const SYSTEMS: Readonly<Record<string, (student: Student, file: string) => string>> = {
  Canvas: ({ first, last, id }, file) =>
    `${(last + first).toLowerCase().replace(/\P{L}/gu, '')}_${id}_9${id}_${file}`,
  Moodle: ({ first, last, id }, file) => `${first} ${last}_${id}_assignsubmission_file_/${file}`,
  Blackboard: ({ id }, file) => `Lab_4_s${id}_attempt_2024-09-24-21-26-00_${file}`,
  Brightspace: ({ first, last, id }, file) =>
    `${id}-77 - ${first} ${last} - Sep 24, 2024 926 PM/${file}`,
};

export function downloadOf(students: readonly Student[], system: string): Uint8Array {
  const entries = students.flatMap((student) =>
    Object.entries(student.files).map(([file, text]): [string, string] => [
      SYSTEMS[system](student, file),
      text,
    ]),
  );
  return zipOf(Object.fromEntries(entries));
}
