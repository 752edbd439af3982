"""The screens of things to earn: 成就, 签到 and the shelf of card backs and tables."""
