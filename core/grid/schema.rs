//! OpenAPI schemas for the types whose JSON form is not their Rust shape.

use utoipa::openapi::schema::{ArrayBuilder, ObjectBuilder, Type};

use super::{Cell, CellSet, Grid};

/// Names `$schema` after the type `$name`.
macro_rules! describe {
    ($name:ty, $schema:expr) => {
        impl utoipa::PartialSchema for $name {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                $schema.into()
            }
        }

        impl utoipa::ToSchema for $name {}
    };
}

pub(crate) use describe;

pub(crate) fn integer(low: u32, high: u32, description: &str) -> ObjectBuilder {
    ObjectBuilder::new()
        .schema_type(Type::Integer)
        .minimum(Some(low))
        .maximum(Some(high))
        .description(Some(description))
}

describe!(CellSet, ArrayBuilder::new().items(Cell::schema()).description(Some("cells, in rising order")));
describe!(
    Grid,
    ObjectBuilder::new()
        .schema_type(Type::String)
        .pattern(Some("^[0-9]{81}$"))
        .description(Some("81 digits, row by row, with 0 for an empty cell"))
);
