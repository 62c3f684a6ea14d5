//! The ways that logs and kubectl write a time.

use nom::branch::alt;
use nom::bytes::complete::{tag, take, take_while_m_n};
use nom::character::complete::{char, digit1, one_of, space0, space1};
use nom::combinator::{map_opt, not, opt, value};
use nom::sequence::{delimited, preceded, terminated};
use nom::{IResult, Parser};

use crate::time::{Basis, HOUR, MINUTE, SECOND, Stamp};

pub(crate) type Parsed<'a, T> = IResult<&'a [u8], T, ()>;

fn fail<T>() -> Result<T, nom::Err<()>> {
    Err(nom::Err::Error(()))
}

#[inline(always)]
fn number(digits: &[u8]) -> u32 {
    digits.iter().fold(0, |sum, digit| sum * 10 + u32::from(digit - b'0'))
}

#[inline(always)]
pub(crate) fn digits<const COUNT: usize>(input: &[u8]) -> Parsed<'_, u32> {
    match input.split_first_chunk::<COUNT>() {
        Some((head, rest)) if head.iter().all(u8::is_ascii_digit) => Ok((rest, number(head))),
        _ => fail(),
    }
}

fn day_of_month(input: &[u8]) -> Parsed<'_, u32> {
    take_while_m_n(1, 2, |byte: u8| byte.is_ascii_digit()).map(number).parse(input)
}

/// Checks eight bytes at once against `form`, in which a zero stands for any digit. Returns the value of each digit in its byte.
#[inline(always)]
fn digits_in(text: [u8; 8], form: &[u8; 8]) -> Option<u64> {
    let values = u64::from_le_bytes(text) ^ u64::from_le_bytes(*form);
    (misfits(values, form) == 0).then_some(values)
}

/// A bit in each byte whose value is above nine where `form` has a zero, or above zero elsewhere. Those after the first may be wrong.
#[inline(always)]
fn misfits(values: u64, form: &[u8; 8]) -> u64 {
    let room = u64::from_le_bytes(form.map(|byte| if byte == b'0' { 6 } else { 15 }));
    (values | values.wrapping_add(room)) & u64::from_le_bytes([0xf0; 8])
}

/// For each byte, the number that its digit and the next one make.
#[inline(always)]
fn pairs(values: u64) -> [u8; 8] {
    values.wrapping_mul(10).wrapping_add(values >> 8).to_le_bytes()
}

/// `.123456` as milliseconds; zero where there is no fraction.
#[inline(always)]
fn fraction(input: &[u8]) -> (&[u8], i64) {
    let [b'.' | b',', rest @ ..] = input else { return (input, 0) };
    let values = rest.first_chunk().map_or(u64::MAX, |text| u64::from_le_bytes(*text) ^ u64::from_le_bytes([b'0'; 8]));
    let mut length = misfits(values, b"00000000").trailing_zeros() as usize / 8;
    while rest.get(length).is_some_and(u8::is_ascii_digit) {
        length += 1;
    }
    match length {
        0 => (input, 0),
        1 | 2 => (&rest[length..], i64::from(number(&rest[..length])) * [0, 100, 10][length]),
        _ => (&rest[length..], i64::from(number(&rest[..3]))),
    }
}

#[inline(always)]
pub(crate) fn time_of_day(input: &[u8]) -> Parsed<'_, i64> {
    let Some((clock, rest)) = input.split_first_chunk() else { return fail() };
    let Some([hour @ ..24, _, _, minute @ ..60, _, _, second @ ..=60, _]) = digits_in(*clock, b"00:00:00").map(pairs)
    else {
        return fail();
    };
    let (rest, millis) = fraction(rest);
    Ok((rest, i64::from(hour) * HOUR + i64::from(minute) * MINUTE + i64::from(second) * SECOND + millis))
}

#[inline(always)]
fn zone(input: &[u8]) -> Parsed<'_, i64> {
    match input {
        [b'Z', rest @ ..] => Ok((rest, 0)),
        [b'+' | b'-' | b'U' | b'G', ..] | [b' ', b'+' | b'-' | b'U' | b'G', ..] => other_zone(input),
        _ => fail(),
    }
}

fn other_zone(input: &[u8]) -> Parsed<'_, i64> {
    let offset =
        (one_of("+-"), digits::<2>, opt(char(':')), digits::<2>, not(digit1)).map(|(sign, hours, _, minutes, ())| {
            (i64::from(hours) * HOUR + i64::from(minutes) * MINUTE) * if sign == '-' { -1 } else { 1 }
        });
    preceded(opt(char(' ')), alt((offset, value(0, alt((tag("UTC"), tag("GMT"))))))).parse(input)
}

/// `2031-05-04T10:11:12.5Z` and its relatives: slashes, a space for the `T`, a comma, any zone or none.
#[inline(always)]
pub(crate) fn iso(input: &[u8]) -> Parsed<'_, Stamp> {
    let [_, _, _, _, b'-' | b'/', _, _, b'-' | b'/', _, _, b'T' | b' ', clock @ ..] = input else { return fail() };
    let ((_, year), (_, month), (_, day)) = (digits::<4>(input)?, digits::<2>(&input[5..])?, digits::<2>(&input[8..])?);
    let (rest, time) = time_of_day(clock)?;
    let (rest, offset) = zone(rest).map_or((rest, None), |(rest, offset)| (rest, Some(offset)));
    Stamp::dated(year as i32, month, day, time, offset).map_or_else(fail, |stamp| Ok((rest, stamp)))
}

pub(crate) const ENGLISH_MONTHS: [&[u8; 3]; 12] =
    [b"Jan", b"Feb", b"Mar", b"Apr", b"May", b"Jun", b"Jul", b"Aug", b"Sep", b"Oct", b"Nov", b"Dec"];

/// The sum of a name's last two letters tells the months apart.
static MONTHS_BY_SUM: [usize; 32] = {
    let (mut table, mut month) = ([0; 32], 0);
    while month < ENGLISH_MONTHS.len() {
        table[(ENGLISH_MONTHS[month][1] as usize + ENGLISH_MONTHS[month][2] as usize) % table.len()] = month;
        month += 1;
    }
    table
};

/// Month names as journalctl prints them in the commonest languages, from glibc's locales.
const MONTH_NAMES: [&str; 12] = [
    "jan janv ene gen jän sty led oca ian янв січ",
    "feb févr fév fev lut úno Şub febr фев лют",
    "mar mär mrz mars mrt bře márc мар бер",
    "apr avr avril abr april kwi dub nis ápr апр кві",
    "may mai mag mei maj kvě máj мая май тра",
    "jun juin giu juni cze čen haz jún iun июн чер",
    "jul juil lug juli lip čec tem júl iul июл лип",
    "aug août ago sie srp ağu agu авг сер",
    "sep sept set wrz zář eyl szept сен вер",
    "oct okt out ott paź říj eki окт жов",
    "nov lis kas ноя лис",
    "dec dez déc dic des gru pro ara дек гру",
];

fn month_name(input: &[u8]) -> Parsed<'_, u32> {
    let word = take_while_m_n(3, 6, |byte: u8| byte.is_ascii_alphabetic() || !byte.is_ascii());
    // The digit after the word is checked first: it is the cheap test that most lines fail.
    let (rest, word) = terminated(word, (opt(char('.')), space1)).parse(input)?;
    if !rest.first().is_some_and(u8::is_ascii_digit) {
        return fail();
    }
    let month =
        MONTH_NAMES.iter().position(|names| names.split(' ').any(|name| word.eq_ignore_ascii_case(name.as_bytes())));
    month.map_or_else(fail, |index| Ok((rest, index as u32 + 1)))
}

/// `May  4 10:11:12`, as in the journal and syslog.
#[inline]
pub(crate) fn syslog(input: &[u8]) -> Parsed<'_, Stamp> {
    // Nearly every journal is in English, with its columns where journalctl put them.
    if let [a, b, c, b' ', tens @ (b' ' | b'0'..=b'3'), ones @ b'0'..=b'9', b' ', clock @ ..] = input
        && let month = MONTHS_BY_SUM[(usize::from(*b) + usize::from(*c)) % MONTHS_BY_SUM.len()]
        && *ENGLISH_MONTHS[month] == [*a, *b, *c]
    {
        let (rest, time) = time_of_day(clock)?;
        let day = number(&[(*tens).max(b'0'), *ones]);
        return Stamp::yearless(month as u32 + 1, day, time).map_or_else(fail, |stamp| Ok((rest, stamp)));
    }
    // No month starts like klog or JSON, the commonest lines without an envelope.
    if matches!(input, [b'{', ..] | [b'A'..=b'Z', b'0'..=b'9', ..]) { fail() } else { any_syslog(input) }
}

fn any_syslog(input: &[u8]) -> Parsed<'_, Stamp> {
    // This turns away most text before any month is looked up: the second word is a day, and the third a time.
    let after_month =
        input.iter().skip(1).take(12).position(|byte| matches!(byte, b' ' | b'\t')).map(|at| &input[at + 1..]);
    if after_month.is_none_or(|rest| (space1, day_of_month, space1, time_of_day).parse(rest).is_err()) {
        return fail();
    }
    let numbered_month = delimited(opt(char(' ')), day_of_month, (alt((tag("月"), tag("월"))), space1));
    let parts = (alt((month_name, numbered_month)), day_of_month, space1, time_of_day);
    map_opt(parts, |(month, day, _, time)| Stamp::yearless(month, day, time)).parse(input)
}

fn weekday(input: &[u8]) -> Parsed<'_, ()> {
    let (rest, (name, _, _)) = (take(3usize), opt(char(',')), space1).parse(input)?;
    if matches!(name, b"Mon" | b"Tue" | b"Wed" | b"Thu" | b"Fri" | b"Sat" | b"Sun") { Ok((rest, ())) } else { fail() }
}

/// `Sun, 04 May 2031 10:11:12 +0200` from `kubectl describe`, and Redis's form without the weekday.
fn day_first(input: &[u8]) -> Parsed<'_, Stamp> {
    let parts = (opt(weekday), day_of_month, space1, month_name, digits::<4>, space1, time_of_day, opt(zone));
    map_opt(parts, |(_, day, _, month, year, _, time, offset)| Stamp::dated(year as i32, month, day, time, offset))
        .parse(input)
}

/// `Sun May  4 10:11:12 UTC 2031` from `date`, and without the zone from `dmesg -T`.
fn year_last(input: &[u8]) -> Parsed<'_, Stamp> {
    let zone_name = (space1, take_while_m_n(2, 5, |byte: u8| byte.is_ascii_uppercase()));
    let parts =
        (weekday, month_name, day_of_month, space1, time_of_day, opt(zone), opt(zone_name), space1, digits::<4>);
    map_opt(parts, |((), month, day, _, time, offset, _, _, year)| Stamp::dated(year as i32, month, day, time, offset))
        .parse(input)
}

/// `[ 8211.708008]`, as in dmesg.
pub(crate) fn uptime(input: &[u8]) -> Parsed<'_, Stamp> {
    let seconds = take_while_m_n(1, 9, |byte: u8| byte.is_ascii_digit());
    let (rest, (_, _, seconds, _, micros, _)) =
        (char('['), space0, seconds, char('.'), digits::<6>, char(']')).parse(input)?;
    Ok((rest, Stamp { millis: i64::from(number(seconds)) * SECOND + i64::from(micros / 1000), basis: Basis::Uptime }))
}

/// Any time with a date, at the start of `input`.
pub(crate) fn dated(input: &[u8]) -> Parsed<'_, Stamp> {
    // The other forms start with a day's number or its three-letter name.
    let may_be_spelled = || {
        matches!(
            input,
            [b'0'..=b'9', b' ' | b'\t', ..]
                | [b'0'..=b'9', b'0'..=b'9', b' ' | b'\t', ..]
                | [b'M' | b'T' | b'W' | b'F' | b'S', _, _, b' ' | b',' | b'\t', ..]
        )
    };
    iso(input).or_else(|_| if may_be_spelled() { alt((day_first, year_last)).parse(input) } else { fail() })
}

/// The value of a time field: text, or a number since 1970.
pub(crate) fn field(value: &[u8]) -> Option<Stamp> {
    match dated(value) {
        Ok((_, stamp)) => Some(stamp),
        Err(_) => Stamp::from_epoch(std::str::from_utf8(value).ok()?.parse().ok()?),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_dated_form_gives_the_same_moment() {
        for text in [
            "2031-05-04T10:11:12Z",
            "2031-05-04T12:11:12.000221947+02:00",
            "2031-05-04T03:11:12-0700",
            "2031-05-04 12:11:12.0001 +0200 CEST m=+1.6",
            "Sun, 04 May 2031 12:11:12 +0200",
            "Sun May  4 10:11:12 UTC 2031",
            "1935655872",
            "1935655872000",
            "1.935655872e+09",
        ] {
            assert_eq!(
                field(text.as_bytes()).and_then(Stamp::to_rfc3339).as_deref(),
                Some("2031-05-04T10:11:12Z"),
                "{text}"
            );
        }
    }

    #[test]
    fn journal_months_are_read_in_other_languages() {
        for text in [
            "Oct  4 10:11:12",
            "Okt 04 10:11:12",
            "oct. 04 10:11:12",
            "10月 04 10:11:12",
            "окт 04 10:11:12",
            "paź 04 10:11:12",
            "10월 04 10:11:12",
        ] {
            assert_eq!(syslog(text.as_bytes()).unwrap().1.describe(), "Oct 4 10:11:12", "{text}");
        }
    }

    #[test]
    fn impossible_dates_are_no_times() {
        for text in ["2031-02-30T10:11:12Z", "2031-05-04T25:11:12Z", "2031-05-04"] {
            assert_eq!(field(text.as_bytes()), None, "{text}");
        }
    }
}
