"""今日同牌: each date's deals, their opponents and par, and the code of a result. See docs/same-deals.md."""
