import './shell.css';
import type { FunctionComponent, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Bowling } from '../bowling/route.tsx';
import { Entrap } from '../entrap/route.tsx';
import { Home } from '../home/route.tsx';
import { League } from '../league/route.tsx';
import { Pig } from '../pig/route.tsx';
import { ThemeSwitch } from './theme.tsx';

interface Route {
  readonly hash: string;
  readonly title: string;
  readonly View: FunctionComponent;
}

const HOME: Route = { hash: '#/', title: 'Three games and a league', View: Home };
const ROUTES: readonly Route[] = [
  { hash: '#/bowling', title: 'Bowling', View: Bowling },
  { hash: '#/pig', title: 'Pig', View: Pig },
  { hash: '#/entrap', title: 'Entrap', View: Entrap },
  { hash: '#/league', title: 'League', View: League },
];

/** By the first word alone, since an address that is typed or passed on gains slashes and capitals. */
function routeNow(): Route {
  const [word] = /\w+/.exec(location.hash.toLowerCase()) ?? [''];
  return ROUTES.find(({ hash }) => hash === `#/${word}`) ?? HOME;
}

export function App(): JSX.Element {
  const [route, setRoute] = useState(routeNow);
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    addEventListener('hashchange', () => {
      setRoute(routeNow());
      main.current?.focus({ preventScroll: true });
      scrollTo(0, 0);
    });
  }, []);
  useLayoutEffect(() => {
    document.title = `${route.title} · lab`;
  }, [route]);

  return (
    <>
      <header class="masthead">
        <a class="brand" href={HOME.hash} aria-current={route === HOME && 'page'}>
          lab
        </a>
        <nav aria-label="Games">
          {ROUTES.map((each) => (
            <a href={each.hash} aria-current={each === route && 'page'}>
              {each.title}
            </a>
          ))}
        </nav>
        <ThemeSwitch />
      </header>
      <main ref={main} tabIndex={-1}>
        <route.View />
      </main>
    </>
  );
}
