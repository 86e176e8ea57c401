// The reader's steps as a league takes them: each bowler's row whole, in place of its games.
import { headingOf, type Panel } from './plan.ts';
import { AttendanceReader, type Attendance } from './read/attendance.ts';
import { problem } from './read/step.ts';
import type { Steps } from './steps.ts';
import type { LeagueColumn, Reading } from './types.ts';

/** Which column of a table has a role. */
interface RoleReading {
  readonly kind: 'role';
  readonly role: LeagueColumn;
  readonly heading: string;
  /** All the table's headings. */
  readonly header: readonly string[];
}

export function* leagueReadingsOf(steps: Steps): Generator<Reading | RoleReading | Attendance> {
  // A header that comes again brings the same panel, so a team or a week carries on past it.
  const readers = new Map<Panel, AttendanceReader | undefined>();
  for (const batch of steps)
    for (const step of batch) {
      if ('row' in step && !readers.has(step.panel)) {
        const { roles = {} } = step.panel;
        readers.set(step.panel, 'cause' in roles ? undefined : new AttendanceReader(roles));
        if ('cause' in roles)
          yield problem(step.row.line, { code: 'unknown-layout', message: roles.cause });
        else
          for (const [role, column] of Object.entries(roles) as [LeagueColumn, number][])
            yield {
              kind: 'role',
              role,
              heading: headingOf(step.plan, column),
              header: step.plan.headings,
            };
      }
      const rows = 'row' in step ? (readers.get(step.panel)?.of(step) ?? []) : [];
      // An absence is part of its match, and so is not skipped.
      yield* rows.length > 0 ? rows : step.readings;
    }
}
