//! `/dailies`: the calendar of daily puzzles, a player's way through it, and the tables of a day's times.

use std::ops::RangeInclusive;

use axum::extract::State;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::error::Result;
use crate::http::Uses;
use crate::http::request::{Day, Json, Path, Query};
use crate::live::{Accounts, Caller};
use crate::model::Scope;
use crate::model::daily::{Calendar, DailyRecord, Tables};
use crate::time::Time;

/// A month, as YYYY-MM and in no other form. It is held as its first day.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
struct Month(Date);

impl TryFrom<String> for Month {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let first = Day::try_from(text + "-01").map_err(|_| "this is not a month in the form YYYY-MM")?;
        Ok(Self(first.0))
    }
}

fn dates_of(month: Option<Month>, today: Date) -> RangeInclusive<Date> {
    let date = month.map_or(today, |month| month.0);
    date.first_of_month()..=date.last_of_month()
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct CalendarQuery {
    /// As YYYY-MM. Left out, it is this month in UTC.
    #[param(value_type = Option<String>, pattern = "^[0-9]{4}-(0[1-9]|1[0-2])$")]
    month: Option<Month>,
}

/// List a month's daily puzzles
///
/// Start one with `daily` or `daily_variant` in `POST /games`.
#[utoipa::path(get, path = "/dailies", tag = "Daily puzzles", security(()), params(CalendarQuery),
    responses((status = 200, description = "The dates on offer, and each one's variant", body = Calendar)))]
pub(super) async fn list_dailies(
    State(accounts): Uses<Accounts>,
    Query(query): Query<CalendarQuery>,
) -> Result<Json<Calendar>> {
    accounts.calendar(dates_of(query.month, Time::now().date())).await.map(Json)
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct RecordQuery {
    /// As YYYY-MM. Left out, it is that of `today`.
    #[param(value_type = Option<String>, pattern = "^[0-9]{4}-(0[1-9]|1[0-2])$")]
    month: Option<Month>,
    /// Your own date, for the streak. Left out, it is today in UTC.
    #[param(inline)]
    today: Option<Day>,
}

/// Read your month of daily puzzles
#[utoipa::path(get, path = "/players/me/dailies", tag = "Daily puzzles", params(RecordQuery, Scope),
    responses((status = 200, description = "Those that you have solved or begun, and your streak", body = DailyRecord)))]
pub(super) async fn get_my_dailies(
    State(accounts): Uses<Accounts>,
    caller: Caller,
    scope: Scope,
    Query(query): Query<RecordQuery>,
) -> Result<Json<DailyRecord>> {
    let today = query.today.map_or_else(|| Time::now().date(), |day| day.0);
    accounts.dailies(&caller.player, dates_of(query.month, today), today, scope).await.map(Json)
}

#[derive(Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct DailyChoice {
    /// Whether every player on the server may see your name and your times. It is false until you set it.
    show_times: Option<bool>,
}

/// Choose whether to be in the tables of times
///
/// It holds at once, for the times that you already have too.
#[utoipa::path(patch, path = "/players/me/dailies", tag = "Daily puzzles", request_body = Option<DailyChoice>,
    responses((status = 200, description = "Your choice as it now stands", body = DailyChoice)))]
pub(super) async fn update_my_dailies(
    State(accounts): Uses<Accounts>,
    caller: Caller,
    Json(choice): Json<DailyChoice>,
) -> Result<Json<DailyChoice>> {
    Ok(Json(DailyChoice { show_times: Some(accounts.show_times(caller.player, choice.show_times).await?) }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(super) struct DatePath {
    /// From two days ago to tomorrow, in UTC. Any other date is 404.
    #[param(inline)]
    date: Day,
}

/// Read a day's tables of times
///
/// They have the players who chose to be in them, and only first tries that were solved alone and with no hint.
#[utoipa::path(get, path = "/dailies/{date}/times", tag = "Daily puzzles", params(DatePath, Scope),
    responses((status = 200, description = "A table for each puzzle", body = Tables)))]
pub(super) async fn get_daily_times(
    State(accounts): Uses<Accounts>,
    caller: Caller,
    scope: Scope,
    Path(path): Path<DatePath>,
) -> Result<Json<Tables>> {
    accounts.daily_times(&caller.player, path.date.0, scope).await.map(Json)
}
