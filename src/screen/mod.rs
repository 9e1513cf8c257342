//! Full-screen mode for `replay` and `play`. The terminal is restored however the command ends.

#[cfg(test)]
mod tests;
mod view;

use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType, DisableLineWrap, EnableLineWrap};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue, style::Print};
use fewest_present::text::Draw;
use fewest_puzzles::Size;

use crate::error::INTERRUPTED;
pub use view::{View, WASTE_NOTES};

/// Assumed where a terminal does not know its own size.
const USUAL_SIZE: Size = Size::new(24, 80);

pub struct Screen {
    coloured: bool,
}

/// What ended a wait for the user.
pub enum Event {
    Key(KeyEvent),
    /// `q`, Esc or Ctrl-C.
    Quit,
    Resized,
    TimedOut,
}

impl Screen {
    /// `None` unless there is a terminal to draw on and a keyboard to read. The keyboard is found
    /// even when standard input is a pipe.
    pub fn open() -> io::Result<Option<Self>> {
        let dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        if dumb || !io::stdout().is_terminal() || terminal::enable_raw_mode().is_err() {
            return Ok(None);
        }
        let coloured = anstream::stdout().current_choice() != anstream::ColorChoice::Never;
        let screen = Self { coloured };
        // A panic's message must be printed after the terminal is restored, or it is erased.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        ctrlc::set_handler(|| {
            // Held to the end, so that no frame is drawn on the restored screen.
            let _stdout = io::stdout().lock();
            restore();
            std::process::exit(INTERRUPTED.into());
        })
        .map_err(io::Error::other)?;
        execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, cursor::Hide)?;
        // The first poll starts listening for resizes, and must come before the first frame.
        event::poll(std::time::Duration::ZERO)?;
        Ok(Some(screen))
    }

    pub fn show<P: Draw>(&self, view: &View<P>) -> io::Result<()> {
        let size = match terminal::size() {
            Ok((cols @ 1.., rows @ 1..)) => Size::new(rows.into(), cols.into()),
            _ => USUAL_SIZE,
        };
        let mut lines = view.lines(size).into_iter();
        // One write, and no blank screen between frames, so that nothing flickers.
        let mut out = io::BufWriter::with_capacity(1 << 16, io::stdout().lock());
        for row in (0..).take(size.rows) {
            let line = lines.next().unwrap_or_default();
            let line =
                if self.coloured { line } else { anstream::adapter::strip_str(&line).to_string() };
            queue!(out, cursor::MoveTo(0, row), Clear(ClearType::UntilNewLine), Print(line))?;
        }
        out.flush()
    }

    /// Waits for the user, for ever or until `deadline`.
    pub fn read(&self, deadline: Option<Instant>) -> io::Result<Event> {
        loop {
            // Even when late, look once: a slow terminal must still be able to quit.
            let wait = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            if let Some(wait) = wait
                && !event::poll(wait.max(std::time::Duration::from_millis(2)))?
            {
                return Ok(Event::TimedOut);
            }
            match event::read()? {
                // Windows reports each key a second time, when it is let go.
                event::Event::Key(key) if key.kind == KeyEventKind::Release => {}
                event::Event::Key(key) if quits(key) => return Ok(Event::Quit),
                event::Event::Key(key) => return Ok(Event::Key(normalised(key))),
                event::Event::Resize(..) => return Ok(Event::Resized),
                _ => {}
            }
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

fn quits(key: KeyEvent) -> bool {
    match key.code {
        KeyCode::Char('c') => key.modifiers.contains(KeyModifiers::CONTROL),
        code => matches!(code, KeyCode::Esc | KeyCode::Char('q' | 'Q')),
    }
}

/// Some terminals send Enter and Backspace as control letters.
fn normalised(key: KeyEvent) -> KeyEvent {
    match (key.code, key.modifiers) {
        (KeyCode::Char('j'), KeyModifiers::CONTROL) => KeyCode::Enter.into(),
        (KeyCode::Char('h'), KeyModifiers::CONTROL) => KeyCode::Backspace.into(),
        _ => key,
    }
}

/// Does nothing the second time. If the terminal has gone, there is nobody to tell of a failure.
fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(io::stdout(), cursor::Show, EnableLineWrap, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
