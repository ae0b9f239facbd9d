// The addresses at which a technique is learnt and practised.

/** @param {string | null} lesson With none, it is the whole course. */
export const lessonPath = (lesson) => (lesson ? `/learn/${lesson}` : "/learn");

/** @param {string} technique */
export const practicePath = (technique) => `/practice?technique=${technique}`;

/** Its practice, or its lesson where it has none. @param {{technique: string, lesson: string | null, has_exercises: boolean}} subject */
export const studyPath = ({ technique, lesson, has_exercises }) =>
  has_exercises ? practicePath(technique) : lessonPath(lesson);
