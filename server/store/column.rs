//! Getting values into and out of columns.

use std::str::FromStr;

use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use ninefold_core::{Rating, Size};
use serde::de::DeserializeOwned;
use sqlx::any::{AnyRow, AnyTypeInfo, AnyValueRef};
use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::{Any, Database, Decode, Encode, Row, Type};

use super::Db;
use crate::model::{Kind, Name};
use crate::secret::Id;
use crate::time::Time;

/// Stores a type as the one that it wraps. Deriving this would have every build compile sqlx and SQLite twice.
macro_rules! stored_as {
    ($outer:ty, $inner:ty, $wrap:expr, |$value:ident| $unwrap:expr) => {
        impl Type<Any> for $outer {
            fn type_info() -> AnyTypeInfo {
                <$inner as Type<Any>>::type_info()
            }

            fn compatible(other: &AnyTypeInfo) -> bool {
                <$inner as Type<Any>>::compatible(other)
            }
        }

        impl Encode<'_, Any> for $outer {
            fn encode_by_ref(
                &self,
                buffer: &mut <Any as Database>::ArgumentBuffer,
            ) -> Result<IsNull, BoxDynError> {
                let $value = self;
                Encode::<Any>::encode($unwrap, buffer)
            }
        }

        impl Decode<'_, Any> for $outer {
            fn decode(value: AnyValueRef<'_>) -> Result<Self, BoxDynError> {
                <$inner as Decode<Any>>::decode(value).map($wrap)
            }
        }
    };
}

stored_as!(Id, String, Id::stored, |id| id.as_str());
stored_as!(Time, i64, Time, |time| time.0);

pub(super) trait Columns {
    fn parsed_or_null<T: FromStr>(&self, column: &str) -> sqlx::Result<Option<T>>;

    fn number_or_null<T: TryFrom<i64>>(&self, column: &str) -> sqlx::Result<Option<T>>;

    fn parsed<T: FromStr>(&self, column: &str) -> sqlx::Result<T> {
        self.parsed_or_null(column)?.ok_or_else(|| unreadable(column))
    }

    fn number<T: TryFrom<i64>>(&self, column: &str) -> sqlx::Result<T> {
        self.number_or_null(column)?.ok_or_else(|| unreadable(column))
    }

    fn flag(&self, column: &str) -> sqlx::Result<bool> {
        Ok(self.number::<i64>(column)? != 0)
    }

    fn json<T: DeserializeOwned>(&self, column: &str) -> sqlx::Result<T> {
        serde_json::from_str(&self.parsed::<String>(column)?).map_err(|_| unreadable(column))
    }

    fn name(&self, column: &str) -> sqlx::Result<String> {
        Ok(Name::visible_part(&self.parsed::<String>(column)?))
    }

    fn rating(&self) -> sqlx::Result<Option<Rating>> {
        Ok(self.number_or_null("rating")?.and_then(Rating::from_tenths))
    }

    fn kind(&self) -> sqlx::Result<Kind> {
        let size = Size::try_from(self.number::<u8>("size")?).map_err(|_| unreadable("size"))?;
        Ok(Kind { variant: self.parsed("variant")?, size })
    }
}

impl Columns for AnyRow {
    fn parsed_or_null<T: FromStr>(&self, column: &str) -> sqlx::Result<Option<T>> {
        let text: Option<String> = self.try_get(column)?;
        text.map(|text| text.parse().map_err(|_| unreadable(column))).transpose()
    }

    fn number_or_null<T: TryFrom<i64>>(&self, column: &str) -> sqlx::Result<Option<T>> {
        let number: Option<i64> = self.try_get(column)?;
        number.map(|number| number.try_into().map_err(|_| unreadable(column))).transpose()
    }
}

fn unreadable(column: &str) -> sqlx::Error {
    sqlx::Error::ColumnDecode { index: column.to_owned(), source: "it holds no value that we write".into() }
}

/// What `read` makes of up to `most` rows. One that is damaged is passed over, so that it costs none of the others.
pub(super) async fn readable<T>(
    mut rows: BoxStream<'_, sqlx::Result<AnyRow>>,
    most: usize,
    mut read: impl FnMut(&AnyRow) -> sqlx::Result<Option<T>>,
) -> sqlx::Result<Vec<T>> {
    let mut found = Vec::new();
    while found.len() < most
        && let Some(row) = rows.next().await
    {
        match row.and_then(|row| read(&row)) {
            Err(sqlx::Error::ColumnDecode { .. } | sqlx::Error::Decode(_)) => {}
            item => found.extend(item?),
        }
        tokio::task::coop::consume_budget().await;
    }
    Ok(found)
}

/// `(…),(…)` for a statement that inserts several rows. SQLite takes `$1` too, but looks each one up in a list.
pub(super) fn placeholders(db: &Db, rows: usize, columns: usize) -> String {
    if db.is_sqlite() {
        return vec![format!("({})", vec!["?"; columns].join(",")).as_str(); rows].join(",");
    }
    let row =
        |row: usize| (1..=columns).map(|column| format!("${}", row * columns + column)).collect::<Vec<_>>();
    (0..rows).map(|index| format!("({})", row(index).join(","))).collect::<Vec<_>>().join(",")
}
