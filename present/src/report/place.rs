//! The faulty line, as a compiler would show it, and what the solution was seen to do there.

use annotate_snippets::Renderer;
use fewest_judge::{Cleared, Finding, Locatable, Location, OFF_BOARD, Place, Reason, Scene, Trace};
use fewest_puzzles::cards::Board;
use fewest_puzzles::{Cell, Puzzle};

use super::{Block, Context, Report, Reported, Span, Tone, names};
use crate::input::Format;
use crate::input::error::excerpt;
use crate::replay::why_illegal;

/// The most characters of a line that are underlined.
const MARKED_CHARS: usize = 80;
/// A search on a larger map is not drawn, as it would not fit a terminal.
const DRAWN_SIDE: usize = 30;

/// `file:line, in function`, and that line with the place underlined.
pub fn source(place: &Place, context: &Context) -> Option<String> {
    let (file, line) = (context.file.as_ref()?, place.line);
    let start: usize =
        file.text.split_inclusive('\n').take(line.checked_sub(1)?).map(str::len).sum();
    let code = file.text[start..].lines().next()?.trim_end();
    let offset = |column| code.char_indices().nth(column).map_or(code.len(), |(at, _)| at);
    let (from, to) = match place.columns {
        Some([from, to]) if place.end_line == line => (offset(from), offset(to.max(from))),
        Some([from, _]) => (offset(from), code.len()),
        None => (code.len() - code.trim_start().len(), code.len()),
    };
    let title = match &place.function {
        Some(function) => t!("place.in_function", file = file.name, line, function),
        None => format!("{}:{line}", file.name),
    };
    let snippet = excerpt(&file.text, start + from..start + to, MARKED_CHARS, &Renderer::plain());
    let lines = snippet.lines().filter(|line| line.trim() != "|");
    Some(lines.fold(title, |text, line| format!("{text}\n{line}")))
}

/// Each place with its sentence. What two places share is said once.
pub fn locations<P: Reported>(finding: &Finding<P>, context: &Context) -> Report<P> {
    let (all, mut report) = (&finding.located.locations, Vec::new());
    report.extend(all.first().map(|_| Block::Heading(t!("place.heading"))));
    for (nth, location) in all.iter().enumerate() {
        let linked = |text| Block::Trace(Trace { text, places: vec![location.place.clone()] });
        report.extend(source(&location.place, context).map(linked));
        if all.get(nth + 1).is_some_and(|next| next.reason == location.reason) {
            continue;
        }
        let mut words = vec![sentence(location).into()];
        let is_decision = location.reason != Reason::QueuesIllegal;
        words.extend(
            (location.is_mended && is_decision).then(|| Span(Tone::Faint, t!("place.mended"))),
        );
        report.push(Block::Paragraph(words));
    }
    if let Some(first) = all.first() {
        report.extend(setting(first, &finding.trial.input));
    }
    if let Some(Cleared { function, calls, enters }) = &finding.located.cleared {
        report.push(Block::text(match enters {
            0 => t!("place.cleared", function, calls),
            _ => t!("place.cleared.with_enter", function, calls, enters),
        }));
    }
    report
}

/// The step on its board, or else the input, if that is not the counterexample.
fn setting<P: Reported>(location: &Location<P>, counterexample: &P) -> Report<P> {
    let (Location { input, scene, reason, .. }, mut report) = (location, Vec::new());
    if input != counterexample && !reason.is_about_time() && input.size().rows <= DRAWN_SIDE {
        report.extend([Block::Heading(t!("place.input")), Block::Input(input.clone())]);
    }
    if let Some(Scene { position, step, reached, .. }) =
        scene.as_ref().filter(|_| input.size().rows <= DRAWN_SIDE)
    {
        let heading = if P::IS_ROBOT { t!("place.search") } else { t!("place.board") };
        report.extend([
            Block::Heading(heading),
            Block::Move(position.clone(), *step, reached.clone()),
        ]);
    }
    report
}

fn sentence<P: Reported>(location: &Location<P>) -> String {
    let (scene, size) = (location.scene.as_ref(), P::scale_label(location.input.scale()));
    let function = location.place.function.as_deref().unwrap_or("solution");
    let from = scene.map(|it| cells(&it.position.occupied())).unwrap_or_default();
    let step = scene.map(step).unwrap_or_default();
    match location.reason {
        Reason::WrongStart(ref start) => t!("place.start", cells = cells(start)),
        Reason::QueuesIllegal => t!("place.queues", step, why = why(scene)),
        Reason::AllowsIllegal { ref looked_at } => {
            let words = t!("place.allows", step, why = why(scene));
            let looked =
                (!looked_at.is_empty()).then(|| t!("place.looked_at", cells = cells(looked_at)));
            looked.map_or(words.clone(), |looked| format!("{words} {looked}"))
        }
        Reason::Refuses => t!("place.refuses", step),
        Reason::PassesCard => t!("place.passes_card", step),
        Reason::Skipped { line } => t!("place.skipped", step, line),
        Reason::SharedMark { line } => t!("place.shared_mark", step, line),
        Reason::NeverMade => t!("place.never_made", step),
        Reason::WrongOrder => t!("place.wrong_order"),
        Reason::MissesGoal => t!("place.misses_goal", from),
        Reason::StopsEarly { moves_left } => t!("place.stops_early", from, moves_left),
        Reason::WrongCount { adds } if scene.is_some() => t!("place.wrong_count", step, adds),
        Reason::WrongCount { adds } => t!("place.wrong_first_count", adds),
        Reason::WrongReturn => t!("place.wrong_return"),
        Reason::OnlyPrints => t!("place.only_prints"),
        Reason::NoCard(cell) => t!("place.no_card", cell),
        Reason::WrongDistance { ref board, to, got, adds, mended, failures } => {
            let (from, rows) = (board.cursor(), Format::Site.text(&**board));
            let (rows, keys) = (&rows[..rows.rfind(']').map_or(0, |end| end + 1)], walk(board, to));
            let enters = ["", " enter", " enter enter"][adds as usize];
            let right = keys.len() + adds as usize;
            let keys = if right == 0 { "-".into() } else { keys.join(" ") + enters };
            let seen =
                t!("place.distance", function, from, to, rows, got, right, keys = keys.trim());
            let mending = match mended {
                0 => return seen,
                _ if mended == failures => t!("place.distance.all", failures),
                _ => t!("place.distance.some", mended, failures),
            };
            format!("{seen} {mending}")
        }
        Reason::Choice { got, inputs } => {
            t!("place.choice", got, right = location.input.answer(), inputs)
        }
        Reason::LostCursor { from, to, cursor } => t!("place.lost_cursor", from, to, cursor),
        Reason::WrongBoard { from, to, cell, has_card: true } => {
            t!("place.card_missing", from, to, cell)
        }
        Reason::WrongBoard { from, to, cell, .. } => t!("place.card_left", from, to, cell),
        Reason::ImpossibleBoard { cell, has_card: true } => t!("place.stray_card", cell),
        Reason::ImpossibleBoard { cell, .. } => t!("place.lone_card", cell),
        Reason::OneWay { from, to, keys, back } => t!("place.one_way", from, to, keys, back),
        Reason::Scans { items, times } => t!("place.scans", size, items, times),
        Reason::Repeats { times } => t!("place.repeats", size, times),
        Reason::Recomputes { calls, different } => t!("place.recomputes", size, calls, different),
        Reason::Grows { turns, scale, more } => {
            t!("place.grows", size, turns, larger = P::scale_label(scale), more)
        }
        Reason::Endless { turns } => t!("place.endless", size, turns),
    }
}

/// Such as "the move from 0,0 and 0,1 to 0,0 and 1,0 (turn down about the left end)".
fn step<P: Reported>(Scene { position, step, to, .. }: &Scene<P>) -> String {
    let from = cells(&position.occupied());
    let words = match &to[..] {
        [] => t!("place.step.off_board", from),
        to => t!("place.step", from, to = cells(to)),
    };
    let name = step.map(|step| names::moves(&[position.move_kind(step)]));
    name.map_or(words.clone(), |name| format!("{words} ({name})"))
}

fn why<P: Reported>(scene: Option<&Scene<P>>) -> String {
    let Some(Scene { position, step: Some(step), .. }) = scene else {
        let is_on_board = scene.is_some_and(|scene| !scene.to.is_empty());
        return if is_on_board { t!("place.no_such_move") } else { t!("place.must_stay") };
    };
    let mut after = position.clone();
    after
        .play(*step)
        .map_or_else(why_illegal, |()| t!("place.ends_on", cells = cells(&after.occupied())))
}

fn cells(cells: &[Cell]) -> String {
    let name = |cell: &Cell| {
        if cell.row.max(cell.col) == OFF_BOARD { t!("place.outside") } else { cell.to_string() }
    };
    Vec::from_iter(cells.iter().map(name)).join(&t!("place.and"))
}

/// The keys of a shortest walk.
fn walk(board: &Board, to: Cell) -> Vec<String> {
    let nearer = |key| {
        let mut next = board.clone();
        (next.play(key).is_ok() && next.moves_to(to) < board.moves_to(to)).then_some((key, next))
    };
    let first = board.moves().find_map(nearer);
    first.map_or(Vec::new(), |(key, next)| [vec![key.to_string()], walk(&next, to)].concat())
}
