/* Poses: one SVG file holds a figure and all the ways that it can stand.
 *
 * An attribute named data-POSE-NAME does nothing until the sprite is drawn in that pose, and then counts as NAME:
 *
 *     <g data-strike-transform="rotate(40 44 36)"> ...an arm... </g>
 *     <path opacity="0" data-hurt-opacity="1" d="...eyes screwed shut..."/>
 *
 * So a pose repeats none of the drawing, any editor shows the figure at rest, and one with no poses is as good. */
#pragma once

/* Rewrites the text in place, and keeps its length. */
void pose_apply(char *svg, const char *pose);
