import { Sampler } from './sampler';
import { NO_RUN, Splitter } from './splitter';
import type { TrainingSet } from './training-set';
import { LEAF, type Tree } from './tree';

export class Grower {
  private readonly splitter: Splitter;
  private readonly bootstrap: Int32Array;
  private readonly place: Int32Array;
  private readonly columnsInOrder: Int32Array;
  private readonly deck: Int32Array;
  private readonly nodes: Tree;
  private readonly waiting: Int32Array;

  constructor(private readonly set: TrainingSet) {
    const { rows, columns } = set;
    this.splitter = new Splitter(set);
    this.bootstrap = new Int32Array(rows);
    this.place = new Int32Array(rows);
    this.columnsInOrder = new Int32Array(columns).map((_, column) => column);
    this.deck = new Int32Array(columns);
    this.waiting = new Int32Array(2 * rows);
    this.nodes = {
      feature: new Int32Array(2 * rows),
      threshold: new Float64Array(2 * rows),
      right: new Int32Array(2 * rows),
      draws: new Int32Array(2 * rows),
      positives: new Int32Array(2 * rows),
    };
  }

  grow(seed: number, number: number): Tree {
    const { splitter, waiting } = this;
    const { feature, threshold, right, draws, positives } = this.nodes;
    const sampler = new Sampler(seed, number);
    this.deck.set(this.columnsInOrder);
    this.enter(0, this.drawRows(sampler));
    let size = 0;
    for (let depth = 0; ; ) {
      const node = size++;
      draws[node] = splitter.draws;
      positives[node] = splitter.positives;
      const mixed = splitter.positives > 0 && splitter.positives < splitter.draws;
      feature[node] = mixed ? this.bestColumn(sampler) : LEAF;
      if (feature[node] !== LEAF) {
        waiting[depth++] = node;
        waiting[depth++] = splitter.to;
        this.split(node);
        continue;
      }
      threshold[node] = right[node] = 0;
      this.leave(splitter.from, splitter.to);
      if (depth === 0) break;
      this.enter(splitter.to, waiting[--depth]);
      right[waiting[--depth]] = size;
    }
    return {
      feature: feature.slice(0, size),
      threshold: threshold.slice(0, size),
      right: right.slice(0, size),
      draws: draws.slice(0, size),
      positives: positives.slice(0, size),
    };
  }

  private drawRows(sampler: Sampler): number {
    const { bootstrap, place } = this;
    const { order } = this.splitter;
    sampler.bootstrap(bootstrap);
    let drawn = 0;
    for (let row = 0; row < bootstrap.length; row++) {
      order[drawn] = row;
      place[row] = drawn;
      drawn += -bootstrap[row] >>> 31;
    }
    return drawn;
  }

  private enter(from: number, to: number): void {
    const { order, weight } = this.splitter;
    const { bootstrap } = this;
    const { labels } = this.set;
    let draws = 0;
    let positives = 0;
    for (let i = from; i < to; i++) {
      const row = order[i];
      const positive = bootstrap[row] * labels[row];
      weight[row] = bootstrap[row] | (positive << 16);
      draws += bootstrap[row];
      positives += positive;
    }
    this.splitter.begin(from, to, draws, positives);
  }

  private leave(from: number, to: number): void {
    const { order, weight } = this.splitter;
    for (let i = from; i < to; i++) weight[order[i]] = 0;
  }

  private bestColumn(sampler: Sampler): number {
    const { deck, splitter } = this;
    const wanted = Math.floor(Math.sqrt(deck.length));
    let best = LEAF;
    for (let i = 0; i < deck.length && (i < wanted || best === LEAF); i++) {
      const pick = i + sampler.below(deck.length - i);
      const column = deck[pick];
      deck[pick] = deck[i];
      deck[i] = column;
      const before = splitter.bestRun;
      splitter.tryColumn(column);
      if (splitter.bestRun !== before && splitter.bestRun !== NO_RUN) best = column;
    }
    return best;
  }

  private split(node: number): void {
    const { splitter, place } = this;
    const { order, weight, hitRow, hitRun, from, to } = splitter;
    const { runValue } = this.set;
    const hits = splitter.hits(this.nodes.feature[node]);
    const sign = Math.sign(runValue[splitter.bestRun]);
    const edge = sign * runValue[splitter.bestRun];
    let nearestOuter = Infinity;
    let nearestInner = hits < to - from ? 0 : -Infinity;
    let moved = 0;
    let draws = 0;
    let positives = 0;
    for (let hit = 0; hit < hits; hit++) {
      const value = sign * runValue[hitRun[hit]];
      if (value < edge) {
        if (value > nearestInner) nearestInner = value;
        continue;
      }
      if (value < nearestOuter) nearestOuter = value;
      const row = hitRow[hit];
      const target = sign > 0 ? to - 1 - moved : from + moved;
      const displaced = order[target];
      order[place[row]] = displaced;
      place[displaced] = place[row];
      order[target] = row;
      place[row] = target;
      draws += weight[row] & 0xffff;
      positives += weight[row] >> 16;
      moved++;
    }
    const middle = sign > 0 ? to - moved : from + moved;
    this.leave(middle, to);
    if (sign > 0) {
      this.nodes.threshold[node] = midpoint(nearestInner, nearestOuter);
      splitter.begin(from, middle, splitter.draws - draws, splitter.positives - positives);
    } else {
      this.nodes.threshold[node] = midpoint(-nearestOuter, -nearestInner);
      splitter.begin(from, middle, draws, positives);
    }
  }
}

function midpoint(low: number, high: number): number {
  const middle = low / 2 + high / 2;
  return middle < high ? middle : low;
}
