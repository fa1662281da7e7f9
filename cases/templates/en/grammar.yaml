grammar:
  - months: [January, February, March, April, May, June, July, August, September, October, November, December]
    weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
    date: "{day} {month}"
    and: and
    feminine: []
    contractions: {}
