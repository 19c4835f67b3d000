import campFile from '../../../levels/camp.json';
import { readCampContent } from '../../formats/camp-content';

export const content = readCampContent(campFile);
