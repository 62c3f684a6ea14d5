//! What leads to what, and how far.

use serde::{Deserialize, Serialize};

use super::format::{Collection, Reach};
use super::pattern::{Pattern, any_matches, patterns};

const MOST_EFFECTS: usize = u128::BITS as usize;

/// A set of effects.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Effects(u128);

impl Effects {
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    fn indices(self) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(self.0), |bits| Some(bits & bits.wrapping_sub(1)))
            .take_while(|&bits| bits != 0)
            .map(|bits| bits.trailing_zeros() as usize)
    }
}

impl std::ops::BitOr for Effects {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// The effects that follow from some others, by how far away each may be seen.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Consequences([Effects; 4]);

const REACHES: [Reach; 4] = [Reach::Pod, Reach::Workload, Reach::Node, Reach::Cluster];

impl Consequences {
    /// Each reach within which one of `shown` follows.
    pub fn reaches(&self, shown: Effects) -> impl Iterator<Item = Reach> {
        REACHES.into_iter().filter(move |&reach| self.0[reach as usize].meets(shown))
    }

    pub fn all(&self) -> Effects {
        self.0.into_iter().fold(Effects::default(), |all, some| all | some)
    }

    pub fn count(&self) -> u32 {
        self.all().0.count_ones()
    }
}

#[derive(Debug)]
struct Effect {
    name: String,
    reach: Reach,
    leads_to: Effects,
}

#[derive(Debug, Default)]
pub(crate) struct EffectGraph {
    effects: Vec<Effect>,
    components: Vec<(Vec<Pattern>, Effects)>,
}

impl EffectGraph {
    pub(super) fn new(collection: &Collection) -> Result<Self, String> {
        let specs = &collection.vocabulary.effects;
        if specs.len() > MOST_EFFECTS {
            return Err(format!("more than the limit of {MOST_EFFECTS} effects"));
        }
        let effects = specs.iter().map(|spec| Effect {
            name: spec.name.clone(),
            reach: spec.reach,
            leads_to: Effects::default(),
        });
        let mut graph = Self { effects: effects.collect(), components: Vec::new() };
        for (index, spec) in specs.iter().enumerate() {
            graph.effects[index].leads_to = graph.set(&spec.leads_to)?;
        }
        for component in &collection.vocabulary.components {
            graph.components.push((patterns(component.names.clone()), graph.set(&component.exit_causes)?));
        }
        Ok(graph)
    }

    /// The set of this one effect; empty if there is none of that name.
    pub fn named(&self, name: &str) -> Effects {
        Effects(self.effects.iter().position(|effect| effect.name == name).map_or(0, |index| 1 << index))
    }

    pub fn set(&self, names: &[String]) -> Result<Effects, String> {
        names.iter().try_fold(Effects::default(), |set, name| match self.named(name) {
            Effects(0) => Err(format!("no effect is named {name}")),
            effect => Ok(set | effect),
        })
    }

    /// `start` and all that follows from it. A path reaches as far as its widest effect, except that one
    /// workload's trouble goes only where that workload is named: not every failing pod is a webhook.
    /// A node's fault may take down a webhook, but that is too slight a chance to account for other nodes' pods.
    pub fn consequences(&self, start: Effects) -> Consequences {
        let (mut found, mut by_chance) = (Consequences::default(), Consequences::default());
        let mut open: Vec<_> = start.indices().map(|index| (index, Reach::Pod, false)).collect();
        while let Some((index, before, was_chance)) = open.pop() {
            let (effect, this) = (&self.effects[index], Effects(1 << index));
            let is_chance = was_chance || (before, effect.reach) == (Reach::Node, Reach::Workload);
            let reach = match (before, effect.reach) {
                (Reach::Workload, _) => Reach::Workload,
                (Reach::Cluster, Reach::Workload) if is_chance => Reach::Workload,
                _ => before.max(effect.reach),
            };
            let known = &mut if is_chance { &mut by_chance } else { &mut found }.0[reach as usize];
            if !known.meets(this) {
                *known = *known | this;
                open.extend(effect.leads_to.indices().map(|next| (next, reach, is_chance)));
            }
        }
        Consequences(std::array::from_fn(|reach| found.0[reach] | by_chance.0[reach]))
    }

    /// What follows when the component with one of these names exits.
    pub fn exit_of<'a>(&self, names: impl Iterator<Item = &'a str>) -> Effects {
        let mut names = names;
        let known =
            names.find_map(|name| self.components.iter().find(|(patterns, _)| any_matches(patterns, name.as_bytes())));
        known.map(|(_, effects)| *effects).unwrap_or_default()
    }
}
