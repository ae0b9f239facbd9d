first = 你在“{ $grade }”的第一个成绩，等你来超越。
new-best = 新纪录，快了{ $gain }！
narrow-best = 新纪录，快了不到一秒！
tied = 追平了你的最佳成绩。
behind = 你在“{ $grade }”的最佳成绩是{ $best }，这次慢了{ $loss }。
untimed = 本局不计成绩。你的最佳成绩是{ $best }。
needed = 所需技巧
hinted = 提示
