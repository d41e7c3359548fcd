import { render } from 'preact';
import '../shared/base.css';
import { Panel } from './panel';
import './panel.css';
import './plot.css';
import './tones.css';

render(<Panel />, document.getElementById('root') as HTMLElement);
