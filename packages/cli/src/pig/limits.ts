export const MAX_GOAL = 1000;
/** An entry is asked about up to goal³ / 2 positions. */
export const MAX_MATCH_GOAL = 250;
/** How long a module or a program may take over all its answers, by default. */
export const BOT_SECONDS = 30;
/** The handout's strategy. */
export const USUAL_COMPUTER = 'hold20';
