//! A replay in the terminal: animated on a screen, or as plain frames into a pipe.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use fewest_present::replay::{Frame, Replay, Review};
use fewest_present::t;
use fewest_present::text::{ACCENT, BAD, Draw, FAINT, paint};
use fewest_puzzles::Size;

use crate::screen::{Event, Screen, View, WASTE_NOTES};
use crate::terminal::aligned;

/// The lines and columns of a frame in a pipe. Of a larger map, the part round the robot is drawn.
const PLAIN_FRAME: Size = Size::new(21, 80);
/// Multiples of the usual speed.
const SPEEDS: [f64; 8] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 64.0];
const USUAL_PAUSE: Duration = Duration::from_millis(700);
/// A long route starts at the lowest speed that plays it within this time.
const LONGEST_PLAY: Duration = Duration::from_secs(60);

pub fn print<P: Draw>(out: &mut impl Write, replay: &Replay<P>, review: &Review) -> io::Result<()> {
    (0..=replay.frames().len()).try_for_each(|shown| {
        let (count, caption) = (count(replay, shown), caption(replay, review, shown));
        writeln!(out, "{count}  {caption}\n{}\n", board(replay, shown))
    })
}

/// The last frame alone.
pub fn print_end<P: Draw>(
    out: &mut impl Write,
    replay: &Replay<P>,
    review: &Review,
) -> io::Result<()> {
    let shown = replay.frames().len();
    writeln!(out, "{shown}  {}\n{}", caption(replay, review, shown), board(replay, shown))
}

fn board<P: Draw>(replay: &Replay<P>, shown: usize) -> String {
    let position = replay.after(shown);
    // No spare lines, or the cards would be drawn large.
    let room = Size::new(PLAIN_FRAME.rows.min(position.size().rows + 1), PLAIN_FRAME.cols);
    aligned(position.position_text(&replay.frames()[..shown], room)).join("\n")
}

fn count<P: Draw>(replay: &Replay<P>, shown: usize) -> String {
    format!("{shown}/{}", replay.frames().len())
}

fn caption<P: Draw>(replay: &Replay<P>, review: &Review, shown: usize) -> String {
    let caption = replay.frames()[..shown].last().map_or_else(|| t!("draw.start"), Frame::caption);
    match review.waste(shown) {
        Some(waste) => format!("{caption}  {}", paint(BAD, format!("({})", waste.remark()))),
        None => caption,
    }
}

struct Player {
    shown: usize,
    total: usize,
    playing: bool,
    /// An index into `SPEEDS`.
    speed: usize,
}

/// Plays until the user quits.
pub fn animate<P: Draw>(screen: &Screen, replay: &Replay<P>, review: &Review) -> io::Result<()> {
    let mut player = Player::new(replay.frames().len());
    loop {
        let deadline = player.playing.then(|| Instant::now() + player.pause());
        screen.show(&player.view(replay, review))?;
        match screen.read(deadline)? {
            Event::Quit => return Ok(()),
            Event::Key(key) => player.press(key.code),
            Event::TimedOut => player.advance(),
            Event::Resized => {}
        }
    }
}

impl Player {
    fn new(total: usize) -> Self {
        let mut player = Self { shown: 0, total, playing: total > 0, speed: 2 };
        while player.speed < SPEEDS.len() - 2 && player.pause() * total as u32 > LONGEST_PLAY {
            player.speed += 1;
        }
        player
    }

    fn pause(&self) -> Duration {
        USUAL_PAUSE.div_f64(SPEEDS[self.speed])
    }

    fn advance(&mut self) {
        self.shown += 1;
        self.playing = self.shown < self.total;
    }

    fn stop_at(&mut self, shown: usize) {
        (self.shown, self.playing) = (shown.min(self.total), false);
    }

    fn press(&mut self, key: KeyCode) {
        match key {
            KeyCode::Char(' ') if self.shown == self.total => {
                (self.shown, self.playing) = (0, self.total > 0);
            }
            KeyCode::Char(' ') => self.playing = !self.playing,
            KeyCode::Left => self.stop_at(self.shown.saturating_sub(1)),
            KeyCode::Right => self.stop_at(self.shown + 1),
            KeyCode::Home => self.stop_at(0),
            KeyCode::End => self.stop_at(self.total),
            KeyCode::Up | KeyCode::Char('+' | '=') => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1);
            }
            KeyCode::Down | KeyCode::Char('-') => self.speed = self.speed.saturating_sub(1),
            _ => {}
        }
    }

    fn view<'a, P: Draw>(&self, replay: &'a Replay<P>, review: &Review) -> View<'a, P> {
        let state = if self.playing { t!("replay.playing") } else { t!("replay.paused") };
        let state = paint(FAINT, format!("{state} {}×", SPEEDS[self.speed]));
        let mut notes = vec![caption(replay, review, self.shown)];
        if self.shown == self.total {
            notes.extend(review.lines(WASTE_NOTES));
        }
        let keys = [
            ("Space", if self.playing { t!("replay.key.pause") } else { t!("replay.key.play") }),
            ("← →", t!("replay.key.step")),
            ("+ -", t!("replay.key.speed")),
            ("Home End", t!("replay.key.ends")),
            ("q", t!("draw.key.quit")),
        ];
        View {
            status: format!("{}   {state}", paint(ACCENT, count(replay, self.shown))),
            replay,
            shown: self.shown,
            notes,
            keys: keys.map(|(key, meaning)| (key.into(), meaning)).into(),
        }
    }
}
