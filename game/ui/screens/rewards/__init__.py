"""The screens of things to earn: 成就 and 签到."""
