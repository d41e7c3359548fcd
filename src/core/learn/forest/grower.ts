import { Hits } from './hits';
import { NodeRows } from './node-rows';
import { Sampler } from './sampler';
import { Splitter } from './splitter';
import { drawsOf, isMixed, positivesOf, type Tally } from './tally';
import type { TrainingSet } from './training-set';
import { LEAF, type Tree } from './tree';

/** Grows trees one after another, depth first, in working memory that is set aside once. */
export class Grower {
  private readonly node: NodeRows;
  private readonly hits: Hits;
  private readonly splitter: Splitter;
  private readonly tree: Tree;
  /** A stack of the outer children still to grow: the parent, the end of the rows, and the tally. */
  private readonly waitingParent: Int32Array;
  private readonly waitingEnd: Int32Array;
  private readonly waitingTally: Float64Array;

  constructor(private readonly set: TrainingSet) {
    const { rows } = set;
    this.node = new NodeRows(set);
    this.hits = new Hits(set, this.node);
    this.splitter = new Splitter(set, this.node, this.hits);
    this.tree = {
      side: new Int32Array(2 * rows),
      threshold: new Float64Array(2 * rows),
      outer: new Int32Array(2 * rows),
      draws: new Int32Array(2 * rows),
      positives: new Int32Array(2 * rows),
    };
    this.waitingParent = new Int32Array(rows);
    this.waitingEnd = new Int32Array(rows);
    this.waitingTally = new Float64Array(rows);
  }

  grow(seed: number, number: number): Tree {
    const size = this.growNodes(new Sampler(seed, number));
    const { side, threshold, outer, draws, positives } = this.tree;
    return {
      side: side.slice(0, size),
      threshold: threshold.slice(0, size),
      outer: outer.slice(0, size),
      draws: draws.slice(0, size),
      positives: positives.slice(0, size),
    };
  }

  private growNodes(sampler: Sampler): number {
    const { node, splitter, waitingParent, waitingEnd, waitingTally } = this;
    const { side, threshold, outer, draws, positives } = this.tree;
    splitter.reset();
    let tally = node.enter(node.bootstrap(sampler));
    for (let at = 0, waiting = 0; ; at++) {
      draws[at] = drawsOf(tally);
      positives[at] = positivesOf(tally);
      side[at] = isMixed(tally) ? splitter.findSplit(tally, sampler) : LEAF;
      if (side[at] !== LEAF) {
        waitingParent[waiting] = at;
        waitingEnd[waiting] = node.to;
        tally -= waitingTally[waiting++] = this.split(at, tally);
        continue;
      }
      threshold[at] = outer[at] = 0;
      node.clear();
      if (waiting-- === 0) return at + 1;
      outer[waitingParent[waiting]] = at + 1;
      tally = waitingTally[waiting];
      if (isMixed(tally)) node.enter(waitingEnd[waiting]);
      else node.skip(waitingEnd[waiting]);
    }
  }

  /** Sets the threshold midway between the two children, leaves the inner one as the node, and tallies the outer. */
  private split(at: number, tally: Tally): Tally {
    const { node, splitter } = this;
    const { tallies } = node;
    const { row: hitRow, run: hitRun } = this.hits;
    const { runValue } = this.set;
    const column = this.tree.side[at] >> 1;
    const hits = this.hits.prefersScan(column) ? this.hits.scan(column) : this.hits.lookUp(column);
    const sign = Math.sign(runValue[splitter.bestRun]);
    const lowestOuter = sign * runValue[splitter.bestRun];
    let highestInner = hits < node.to - node.from ? 0 : -Infinity;
    let end = node.to;
    let outerTally = 0;
    for (let hit = 0; hit < hits; hit++) {
      const value = sign * runValue[hitRun[hit]];
      if (value >= lowestOuter) {
        node.move(hitRow[hit], --end);
        outerTally += tallies[hitRow[hit]];
      } else if (value > highestInner) highestInner = value;
    }
    const midway = highestInner / 2 + lowestOuter / 2;
    this.tree.threshold[at] = midway < lowestOuter ? midway : highestInner;
    node.shorten(end, isMixed(tally - outerTally));
    return outerTally;
  }
}
