//! The named parts of a hit or a fact. There is one set for each distinct hit, so all its text shares one allocation.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

/// Room for what an error chain captures.
const USUAL_TEXT: usize = 160;
const USUAL_COUNT: usize = 6;

/// Values by name, in the order of their names.
#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Captures {
    /// Each name, then its value.
    text: String,
    lengths: Vec<[u32; 2]>,
}

impl Captures {
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.lengths.iter().scan(self.text.as_str(), |rest, &[name, value]| {
            let pair;
            (pair, *rest) = rest.split_at_checked(name as usize + value as usize)?;
            pair.split_at_checked(name as usize)
        })
    }

    pub fn values(&self) -> impl Iterator<Item = &str> {
        self.iter().map(|(_, value)| value)
    }

    pub fn len(&self) -> usize {
        self.lengths.len()
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        let (index, start) = self.place(name).ok()?;
        self.text.get(start + name.len()..)?.get(..self.lengths[index][1] as usize)
    }

    /// The index that `name` has and where it starts in the text, or else those that it would have.
    #[inline]
    fn place(&self, name: &str) -> Result<(usize, usize), (usize, usize)> {
        let mut start = 0;
        for (index, &[own, value]) in self.lengths.iter().enumerate() {
            match self.text.as_bytes()[start..][..own as usize].iter().cmp(name.as_bytes()) {
                Ordering::Less => start += own as usize + value as usize,
                Ordering::Equal => return Ok((index, start)),
                Ordering::Greater => return Err((index, start)),
            }
        }
        Err((self.lengths.len(), start))
    }

    /// Does nothing if `name` has a value already.
    pub fn add(&mut self, name: &str, value: &str) {
        let Err((index, start)) = self.place(name) else { return };
        if self.lengths.capacity() == 0 {
            (self.text, self.lengths) = (String::with_capacity(USUAL_TEXT), Vec::with_capacity(USUAL_COUNT));
        }
        if start == self.text.len() {
            self.text.extend([name, value]);
        } else {
            self.text.insert_str(start, name);
            self.text.insert_str(start + name.len(), value);
        }
        self.lengths.insert(index, [name.len() as u32, value.len() as u32]);
    }

    pub fn remove(&mut self, name: &str) -> Option<String> {
        let (index, start) = self.place(name).ok()?;
        let [_, length] = self.lengths.remove(index);
        let pair = self.text.drain(start..start + name.len() + length as usize);
        Some(pair.as_str()[name.len()..].to_owned())
    }
}

impl Ord for Captures {
    fn cmp(&self, other: &Self) -> Ordering {
        self.iter().cmp(other.iter())
    }
}

impl PartialOrd for Captures {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl std::fmt::Debug for Captures {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_map().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_value_of_a_name_stays_and_the_order_of_adding_makes_no_difference() {
        let of = |pairs: &[(&str, &str)]| {
            let mut captures = Captures::default();
            pairs.iter().for_each(|(name, value)| captures.add(name, value));
            captures
        };
        let mut captures = of(&[("port", "53"), ("pod", "wéb"), ("host", ""), ("port", "80"), ("po", "d")]);
        assert!(captures.iter().eq([("host", ""), ("po", "d"), ("pod", "wéb"), ("port", "53")]));
        assert_eq!((captures.remove("pod"), captures.remove("pod")), (Some("wéb".to_owned()), None));
        assert_eq!(captures, of(&[("po", "d"), ("host", ""), ("port", "53")]));
        assert!(of(&[("a", "z")]) < of(&[("ab", "c")]));
    }
}
