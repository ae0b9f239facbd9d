wrong-digit-look = { $house }中填入的数字有一个错了。
wrong-digit = { $cell }的{ $digit }填错了。请先擦掉它再继续。
struck-truth-look = 检查一下{ $house }中被划掉的候选数。
struck-truth = { $cell }的正确数字被划掉了。请先恢复它再继续。
notes-lack = { $cells }的笔记漏掉了正确的数字。
many-notes-lack = 有{ $count }格的笔记漏掉了正确的数字。
search-look = 这里没有找到可用的技巧。下一步将直接揭晓{ $cell }。
search = 这里没有找到可推理的步骤，所以这个数字是反复试数得出的：{ $cell }是{ $digit }。
