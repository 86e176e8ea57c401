export { consultModule, gatherAnswers, type BotFlags } from './bots.ts';
