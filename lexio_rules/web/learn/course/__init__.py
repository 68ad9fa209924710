"""The course, in the order in which it is taught."""

from . import basics, first, fives, table, tactics

PARTS = (first.PART, basics.PART, fives.PART, table.PART, tactics.PART)
STAGES = {stage.id: stage for part in PARTS for stage in part.stages}
EXERCISES = {exercise.id: exercise for stage in STAGES.values() for exercise in stage.exercises}
STAGE_OF = {exercise.id: stage for stage in STAGES.values() for exercise in stage.exercises}
FIRST_STAGE = first.PART.stages[0]
