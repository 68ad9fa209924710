"""The course, in the order in which it is taught."""

from . import basics, first, fives, table, tactics

CHAPTERS = (first.CHAPTER, basics.CHAPTER, fives.CHAPTER, table.CHAPTER, tactics.CHAPTER)
STAGES = {stage.id: stage for chapter in CHAPTERS for stage in chapter.stages}
EXERCISES = {exercise.id: exercise for stage in STAGES.values() for exercise in stage.exercises}
STAGE_OF = {exercise.id: stage for stage in STAGES.values() for exercise in stage.exercises}
FIRST_STAGE = first.CHAPTER.stages[0]
