export { growTrees } from './threaded-fit';
