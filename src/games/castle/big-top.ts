/** The treasure at the end of the great journey. */
export const BIG_TOP = 'big-top';
