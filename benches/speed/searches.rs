//! Whole searches of hard 5x5 positions, each on a new engine and checked against its known answer.

use crate::Flags;
use crate::measure::{header, median_by, one_thread, ratio, row, time, timed};
use crate::quantity::{Quantity, Run};
use kamertje::engine::Settings;
use kamertje::formats::{ReadOptions, parse};
use kamertje::search::Budget;

const CACHE_LINE: usize = 64;
/// A cache line of the table holds three entries, and a search stores at least one a node.
const ENTRY_BYTES: f64 = CACHE_LINE as f64 / 3.0;
/// How often a comparison is repeated. The run of median time counts.
const ROUNDS: usize = 3;

type Search<'a> = &'a (dyn Fn(Settings) -> Run + Sync);

/// For each hard position, a search of it with any settings.
fn searches(question: Quantity, flags: &Flags) -> impl Iterator<Item = impl Fn(Settings) -> Run + Sync> {
    let lines = match question {
        Quantity::Nimstring => include_str!("data/speed-nimstring.jsonl"),
        Quantity::Margin => include_str!("data/speed-margin.jsonl"),
    };
    lines.lines().take(flags.hard.into()).map(move |line| {
        let known: serde_json::Value = serde_json::from_str(line).unwrap();
        let record = parse(known["position"].as_str().unwrap(), &ReadOptions::default()).unwrap();
        move |settings| {
            let run = question.ask(&record.game.position().to_coins(), settings, &Budget::unlimited());
            assert_eq!(run.answer, Some(question.answer_in(&known)), "{line}");
            run
        }
    })
}

/// Each position on one thread with ample memory, and then in `N` other ways, which are given the search and
/// that first run. The ways take turns, so that a machine whose speed drifts slows them alike.
fn compare<const N: usize>(
    question: Quantity,
    flags: &Flags,
    others: impl Fn(Search, &Run) -> [Run; N],
) -> (Vec<Run>, [Vec<Run>; N]) {
    let median = |runs: Vec<Run>| median_by(runs, |run| run.seconds);
    let (mut baselines, mut ways) = (Vec::new(), [const { Vec::new() }; N]);
    for search in searches(question, flags) {
        let firsts_and_others =
            (0..ROUNDS).map(|_| search(one_thread())).map(|first| (others(&search, &first), first));
        let (rounds, firsts): (Vec<_>, _) = firsts_and_others.unzip();
        baselines.push(median(firsts));
        for (index, way) in ways.iter_mut().enumerate() {
            way.push(median(rounds.iter().map(|round| round[index].clone()).collect()));
        }
    }
    (baselines, ways)
}

/// Two searches that share nothing, at once: the best that the machine lets two threads do.
fn side_by_side(search: Search) -> Run {
    std::thread::scope(|scope| {
        let (other, run) = (scope.spawn(|| search(one_thread())), search(one_thread()));
        Run { seconds: (run.seconds + other.join().unwrap().seconds) / 4.0, ..run }
    })
}

/// Seconds and nodes.
fn total(runs: &[Run]) -> (f64, f64) {
    (runs.iter().map(|run| run.seconds).sum(), runs.iter().map(|run| run.nodes as f64).sum())
}

/// The seconds of one load that waits for the last, in memory far larger than any cache and paged as the table is.
fn cache_miss() -> f64 {
    const LINES: usize = 1 << 24;
    const STRIDE: usize = CACHE_LINE / size_of::<usize>();
    const LOADS: u32 = 3_000_000;
    let mut memory = memmap2::MmapMut::map_anon(LINES * CACHE_LINE).unwrap();
    #[cfg(target_os = "linux")]
    let _ = memory.advise(memmap2::Advice::HugePage);
    let next: &mut [usize] = bytemuck::cast_slice_mut(&mut memory);
    let mut order: Vec<usize> = (0..LINES).map(|line| line * STRIDE).collect();
    fastrand::Rng::with_seed(1).shuffle(&mut order);
    order.windows(2).for_each(|pair| next[pair[0]] = pair[1]);
    timed(|| (0..LOADS).fold(order[0], |at, _| next[at])).1 / f64::from(LOADS)
}

pub fn node_cost(flags: &Flags) {
    let miss = cache_miss();
    println!("\nOne cache miss takes {}.", time(miss));
    header(&["Search, one thread", "Time", "Nodes", "Nodes a second", "A node", "To a cache miss"]);
    for question in Quantity::BOTH {
        let runs: Vec<Run> = searches(question, flags).map(|search| search(one_thread())).collect();
        let (seconds, nodes) = total(&runs);
        let node = seconds / nodes;
        row(&[
            &question.name(),
            &time(seconds),
            &nodes,
            &node.recip().round(),
            &time(node),
            &ratio(node, miss),
        ]);
    }
}

pub fn threads(flags: &Flags) {
    let too_many = 4 * Settings::default().threads();
    let [two, many] = [2, too_many].map(|threads| Settings::default().with_threads(threads));
    let names = [
        format!("2 asked, {} run", two.threads()),
        format!("{too_many} asked, {} run", many.threads()),
        "2 that share nothing".to_owned(),
    ];
    header(&["Search", "Threads", "Time", "Speed to one thread", "Nodes to one thread"]);
    for question in Quantity::BOTH {
        let (baseline, ways) =
            compare(question, flags, |search, _| [search(two), search(many), side_by_side(search)]);
        for (name, way) in names.iter().zip(ways) {
            let ((alone, nodes_alone), (seconds, nodes)) = (total(&baseline), total(&way));
            row(&[
                &question.name(),
                name,
                &time(seconds),
                &ratio(alone, seconds),
                &ratio(nodes, nodes_alone),
            ]);
        }
    }
}

pub fn small_table(flags: &Flags) {
    const NODES_AN_ENTRY: [f64; 2] = [10.0, 100.0];
    println!(
        "\nAn entry takes {ENTRY_BYTES:.1} bytes. The nodes are those that a search takes with ample memory."
    );
    header(&[
        "Search, one thread",
        "Nodes an entry",
        "Time",
        "Time to a full table",
        "Worst position",
        "Nodes to a full table",
    ]);
    for question in Quantity::BOTH {
        let (full, ways) = compare(question, flags, |search, full| {
            let memory = |share| (full.nodes as f64 * ENTRY_BYTES / share) as u64;
            NODES_AN_ENTRY.map(|share| search(one_thread().with_memory(memory(share))))
        });
        for (share, small) in NODES_AN_ENTRY.iter().zip(ways) {
            let slowdowns = small.iter().zip(&full).map(|(small, full)| small.seconds / full.seconds);
            let worst = ratio(slowdowns.fold(0.0, f64::max), 1.0);
            let ((seconds, nodes), (full_seconds, full_nodes)) = (total(&small), total(&full));
            let (slowdown, work) = (ratio(seconds, full_seconds), ratio(nodes, full_nodes));
            row(&[&question.name(), share, &time(seconds), &slowdown, &worst, &work]);
        }
    }
}
