import './ui/base.css';
import './ui/controls.css';
import { render } from 'preact';
import { App } from './shell/app.tsx';
import { ignoreDoubleTaps } from './ui/double-tap.ts';

ignoreDoubleTaps();
render(<App />, document.body);
