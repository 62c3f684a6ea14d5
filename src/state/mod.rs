//! Reads the cluster's objects from YAML, JSON, `kubectl describe` and `kubectl get`. Each form is first
//! brought into the shape of the API's JSON, so that one place knows what the fields mean.

pub(crate) mod describe;
pub(crate) mod document;
mod extras;
mod json;
pub(crate) mod manifest;
mod message;
mod object;
pub(crate) mod pod;
pub(crate) mod quantity;
pub(crate) mod rows;
mod sheet;
mod tree;
mod value;
mod yaml;

pub(crate) use message::Message;
pub(crate) use object::{Detail, Fidelity, Labels, Node, Object, Service};
pub(crate) use sheet::{Cite, Sheet};

/// What some text turned out to hold.
#[derive(Clone, Debug, Default)]
pub(crate) struct Found {
    pub objects: Vec<Object>,
    pub messages: Vec<Message>,
}
