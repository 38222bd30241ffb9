export { Calendar, GregorianCalendar } from './calendar.js';
export { DateFormat, SimpleDateFormat } from './date-format.js';
export { JavaDate } from './java-date.js';
