import type { FromDashboard } from '../../src/protocol/dashboard';
import { post } from '../shared/channel';

export const send: (message: FromDashboard) => void = post;
