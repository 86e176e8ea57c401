export { namesWork, ownWork } from './own-program.ts';
export { submissionsIn } from './submissions.ts';
