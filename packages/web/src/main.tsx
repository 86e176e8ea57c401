import './ui/base.css';
import './ui/controls.css';
import { render } from 'preact';
import { App } from './shell/app.tsx';

render(<App />, document.body);
