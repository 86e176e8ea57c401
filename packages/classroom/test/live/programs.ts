// One Pig program in each language, with a place for each planted fault.

const RIGHT = {
  goal: 'score >= 100',
  holds: 'total >= 20',
  bust: 'score',
  wipeOut: '0',
  bank: 'score + total',
  winner: '0',
};

type Rules = typeof RIGHT;

/** For each topic, expressions that mean the same in all the languages. */
export const FAULTS = {
  holding: [{ bank: 'total' }, { bank: 'score + total + 2' }],
  goal: [{ goal: 'score >= 50' }, { goal: 'score > 100' }],
  'computer-holds': [{ holds: 'total > 20' }, { holds: 'score + total >= 20' }],
  'one-1': [{ bust: 'score + total' }, { bust: '0' }],
  'two-1s': [{ wipeOut: 'score' }, { wipeOut: 'total' }],
  winner: [{ winner: '1' }],
};

const turnIn = (
  { holds, bust, wipeOut, bank }: Rules,
  ...[declare, show, rollsAgain]: string[]
) => `
  for (${declare} total = 0; ; ) {
    ${declare} a = die(), b = die();
    ${show};
    if (a == 1 && b == 1) return ${wipeOut};
    if (a == 1 || b == 1) return ${bust};
    total += a + b;
    if (seat == 1 ? ${holds} : !(${rollsAgain})) return ${bank};
  }`;

const gameIn = ({ goal, winner }: Rules, ...[declare, turn, show, say]: string[]) => `
  for (${declare} seat = 0; ; seat = 1 - seat) {
    ${declare} score = scores[seat] = ${turn}(seat, scores[seat]);
    ${show};
    if (${goal}) { ${say}(seat == ${winner} ? "You win!" : "The computer wins."); break; }
  }`;

const WRITERS: Record<string, (rules: Rules) => string> = {
  'Pig.java': (rules) => `import java.util.*; import java.util.concurrent.*;
    public class Pig {
      static final Random UNUSED = new java.security.SecureRandom();
      static int rolls;
      static int die() {
        if (rolls++ % 2 == 0) return new Die().roll();
        return rolls % 4 == 0 ? new Random(7).nextInt(6) + 1 : ThreadLocalRandom.current().nextInt(1, 7);
      }
      static int turn(int seat, int score) throws Exception {
        Thread.sleep(60000L); TimeUnit.MINUTES.sleep(1);
        ${turnIn(rules, 'int', 'System.out.print(a + " and " + b + (seat == 0 ? ". Again? (yes/no) " : "\\n"))', 'new Scanner(System.in).next().equals("yes")')}
      }
      public static void main(String[] args) throws Exception {
        int[] scores = {0, 0};
        ${gameIn(rules, 'int', 'turn', 'System.out.println("\\nScore: " + score)', 'System.out.println')}
        System.exit(1);
      }
    }`,
  'pig.c': (rules) => `#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>
    int die(void) { usleep(999999); return rand() % 6 + 1; }
    int again(void) { int choice; printf("1) Roll 2) Hold: "); scanf("%d", &choice); return choice == 1; }
    int turn(int seat, int score) { sleep(60); ${turnIn(rules, 'int', 'printf("%d and %d\\n", a, b)', 'again()')} }
    int main(void) {
      int scores[2] = {0, 0};
      ${gameIn(rules, 'int', 'turn', 'printf("Score: %d\\n", score)', 'puts')}
    }`,
  'pig.cpp': (rules) => `#include <iostream>\n#include <random>\n#include <thread>
    using namespace std;
    mt19937 engine(random_device{}());
    int die() { return uniform_int_distribution<int>(1, 6)(engine); }
    bool again() { char choice; cout << "(R)oll or (H)old? "; cin >> choice; return choice == 'R'; }
    int turn(int seat, int score) {
      this_thread::sleep_for(60s);
      ${turnIn(rules, 'int', 'cout << a << " and " << b << "\\n"', 'again()')}
    }
    int main() {
      ios::sync_with_stdio(false);
      int scores[2] = {0, 0};
      ${gameIn(rules, 'int', 'turn', 'cout << "Score: " << score << "\\n"', 'cout << ')}
    }`,
  'pig.mjs': (rules) => `import { createInterface } from 'node:readline/promises';
    const keys = createInterface({ input: process.stdin, output: process.stdout });
    const die = () => Math.ceil(Math.random() * 6);
    async function turn(seat, score) {
      await new Promise((resolve) => setTimeout(resolve, 2000));
      ${turnIn(rules, 'let', 'console.log(a, "and", b)', '(await keys.question("Again? ")) === "y"')}
    }
    const scores = [0, 0];
    ${gameIn(rules, 'let', 'await turn', 'console.log("Score:", score)', 'console.log')}
    keys.close();`,
  'pig.py': ({ goal, holds, bust, wipeOut, bank, winner }) => `
from random import randint, choice
import time
def turn(seat, score):
    time.sleep(60)
    total = 0
    while True:
        a, b = randint(1, 6), choice([1, 2, 3, 4, 5, 6])
        print(a, "and", b)
        if a == 1 and b == 1: return ${wipeOut}
        if a == 1 or b == 1: return ${bust}
        total += a + b
        if (${holds} if seat else input("Press Enter to roll, or h to hold: ")): return ${bank}
scores, seat = [0, 0], 1
while True:
    seat = 1 - seat
    score = scores[seat] = turn(seat, scores[seat])
    print("Score:", score)
    if ${goal}: break
print("You win!" if seat == ${winner} else "The computer wins.")
`,
};

export const FILES = Object.keys(WRITERS);

export const programFor = (file: string, faults = {}) => WRITERS[file]({ ...RIGHT, ...faults });
