### The coach's advice: what to practise next, and why.

title =
    .practise = Practise: { $name }
    .learn = Learn: { $name }
reasons =
    .hint = A hint found it for you.
    .wait = It was there during a long wait.
    .mistake = It was there at a mistake.
    .missed = You missed it in practice.
    .due = It is due for practice.
    .hardest = It was this puzzle’s hardest step.
    .new = It comes next in the course.
