//! Gives an OpenAPI schema to a type whose JSON form is not its Rust shape.

use utoipa::openapi::schema::{ObjectBuilder, Type};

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
