/** Each game's rules, by paragraph. The first is enough to begin with, and the home page shows it too. */
export const RULES = {
  pig: [
    'Roll as often as you dare, then hold to bank the points. A 1 ends your turn with nothing, and two 1s wipe out your score. The first to the goal wins.',
    'Each roll without a 1 adds its pips to the turn total, which is at stake until you hold. With one die, nothing wipes out a score.',
    'If reaching the goal wins, the game ends as soon as your score and turn total add up to it. If holding wins, you must still hold.',
  ],
  entrap: [
    'Take turns to step to a free cell next to your piece. Every cell that a piece has stood on stays blocked. Whoever has no step left loses.',
    'With 8 directions, a step may be diagonal. With 4, it goes up, down, left or right.',
    'Against the computer you may cheat, by jumping to any free cell. That cannot save you once you have no step left.',
  ],
} as const;
